package nowcoder.winter4;

import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    static int[][] dirs = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        int m = sc.nextInt();
        char[][] map = new char[n][];
        boolean[][][] vis = new boolean[n][m][2];
        // x, y, 属性, 时间
        PriorityQueue<int[]> queue = new PriorityQueue<>((a, b) -> a[3] - b[3]);
        for (int i = 0; i < n; i++) {
            String line = sc.next();
            map[i] = line.toCharArray();
            if (line.indexOf('S') >= 0) {
                queue.offer(new int[]{i, line.indexOf('S'), 0, 0});
            }
        }
        while (!queue.isEmpty()) {
            int[] p = queue.poll();
            if (vis[p[0]][p[1]][p[2]]) continue;
            vis[p[0]][p[1]][p[2]] = true;
            if (map[p[0]][p[1]] == 'T') {
                System.out.println(p[3]);
                return;
            }
            for (int[] d : dirs) {
                int x = p[0] + d[0], y = p[1] + d[1];
                if (x < 0 || x >= n || y < 0 || y >= m) continue;
                char c = map[x][y];
                if (c == '@') {
                    queue.offer(new int[]{x, y, 1 - p[2], p[3] + 2});
                } else if (c == '.' || c == 'T' || (c == '~' && p[2] == 0) || (c == 'w' && p[2] == 1)) {
                    queue.offer(new int[]{x, y, p[2], p[3] + 1});
                }
            }
        }
        System.out.println(-1);
    }
}
