import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
  static final int WATER = 0, FIRE = 1;
  static final int[] DR = {-1, 0, 1, 0}, DC = {0, 1, 0, -1};
  static int n, m;
  static char[][] maze;
  static boolean[][][] seen;
  static ArrayDeque<int[]> queue = new ArrayDeque<>();

  static void offer(int r, int c, int e, int time) {
    if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') return;
    if (maze[r][c] == (e == FIRE ? '~' : 'w') || seen[r][c][e]) return;
    seen[r][c][e] = true;
    queue.add(new int[] {r, c, e, time});
  }

  static int solve() {
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++)
        if (maze[r][c] == 'S') offer(r, c, WATER, 0);

    while (!queue.isEmpty()) {
      int[] state = queue.poll();
      int r = state[0], c = state[1], e = state[2], time = state[3];
      if (maze[r][c] == 'T') return time;
      for (int k = 0; k < 4; k++) offer(r + DR[k], c + DC[k], e, time + 1);
      if (maze[r][c] == '@') offer(r, c, e ^ 1, time + 1);
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    n = in.nextInt();
    m = in.nextInt();
    maze = new char[n][];
    for (int r = 0; r < n; r++) maze[r] = in.next().toCharArray();
    seen = new boolean[n][m][2];
    System.out.println(solve());
  }
}
