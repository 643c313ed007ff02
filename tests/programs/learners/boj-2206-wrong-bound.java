import java.io.*;
import java.util.*;

public class Main {
    static class Point {
        int r, c, broken, dist;

        Point(int r, int c, int broken, int dist) {
            this.r = r;
            this.c = c;
            this.broken = broken;
            this.dist = dist;
        }
    }

    static int N, M;
    static char[][] map;
    static int[] dr = {0, 0, -1, 1};
    static int[] dc = {-1, 1, 0, 0};

    static int bfs() {
        boolean[][][] visited = new boolean[2][N][M];
        Deque<Point> q = new ArrayDeque<>();
        q.add(new Point(0, 0, 0, 1));
        visited[0][0][0] = true;
        while (!q.isEmpty()) {
            Point p = q.poll();
            if (p.r == N - 1 && p.c == M - 1) return p.dist;
            for (int d = 0; d < 4; d++) {
                int nr = p.r + dr[d];
                int nc = p.c + dc[d];
                if (nr < 0 || nc < 0 || nr >= N || nc >= N) continue;
                int broken = p.broken + (map[nr][nc] - '0');
                if (broken > 1 || visited[broken][nr][nc]) continue;
                visited[broken][nr][nc] = true;
                q.add(new Point(nr, nc, broken, p.dist + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new char[N][];
        for (int i = 0; i < N; i++) map[i] = br.readLine().toCharArray();
        System.out.println(bfs());
    }
}
