class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        const int n = grid.size();
        if (grid[0][0] || grid[n - 1][n - 1]) return -1;
        if (n == 1) return 1;
        queue<int> a, b;
        int mine = 2, theirs = 3;
        a.push(0), grid[0][0] = mine;
        b.push(n * n - 1), grid[n - 1][n - 1] = theirs;
        for (int cells = 2; !a.empty() && !b.empty(); cells++) {
            if (a.size() > b.size()) swap(a, b), swap(mine, theirs);
            for (int left = a.size(); left--; a.pop()) {
                int r = a.front() / n, c = a.front() % n;
                for (int i = max(r - 1, 0); i <= min(r + 1, n - 1); i++)
                    for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); j++) {
                        if (grid[i][j] == theirs) return cells;
                        if (grid[i][j] == 0) grid[i][j] = mine, a.push(i * n + j);
                    }
            }
        }
        return -1;
    }
};
