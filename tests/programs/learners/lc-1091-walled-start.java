class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[]{0, 0});
        grid[0][0] = 1;
        int len = 1;
        while (!q.isEmpty()) {
            int size = q.size();
            while (size-- > 0) {
                int[] cell = q.poll();
                if (cell[0] == n - 1 && cell[1] == n - 1) return len;
                for (int r = cell[0] - 1; r <= cell[0] + 1; r++) {
                    for (int c = cell[1] - 1; c <= cell[1] + 1; c++) {
                        if (r >= 0 && c >= 0 && r < n && c < n && grid[r][c] == 0) {
                            grid[r][c] = 1;
                            q.add(new int[]{r, c});
                        }
                    }
                }
            }
            len++;
        }
        return -1;
    }
}
