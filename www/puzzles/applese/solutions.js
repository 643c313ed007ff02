// Breadth-first search with the switch as a move of its own. The tests compile and run each.

export const SOLUTIONS = {
  "C++": `#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int WATER = 0, FIRE = 1;
const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<array<int, 2>>> dist(n, vector<array<int, 2>>(m, {{-1, -1}}));
  queue<array<int, 3>> q;
  auto offer = [&](int r, int c, int e, int d) {
    if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') return;
    if (maze[r][c] == (e == FIRE ? '~' : 'w') || dist[r][c][e] != -1) return;
    dist[r][c][e] = d;
    q.push({{r, c, e}});
  };

  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == 'S') offer(r, c, WATER, 0);

  for (; !q.empty(); q.pop()) {
    int r = q.front()[0], c = q.front()[1], e = q.front()[2], d = dist[r][c][e];
    if (maze[r][c] == 'T') {
      cout << d << endl;
      return 0;
    }
    for (int k = 0; k < 4; k++) offer(r + DR[k], c + DC[k], e, d + 1);
    if (maze[r][c] == '@') offer(r, c, e ^ 1, d + 1);
  }
  cout << -1 << endl;
}
`,
  Java: `import java.util.ArrayDeque;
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
`,
  Python: `from collections import deque

WATER, FIRE = 0, 1
CLOSED = {WATER: "#w", FIRE: "#~"}


def solve(n, m, maze):
    start = next((r, row.index("S"), WATER) for r, row in enumerate(maze) if "S" in row)
    time = {start: 0}
    queue = deque([start])
    while queue:
        r, c, e = state = queue.popleft()
        if maze[r][c] == "T":
            return time[state]
        moves = [(r - 1, c, e), (r, c + 1, e), (r + 1, c, e), (r, c - 1, e)]
        if maze[r][c] == "@":
            moves.append((r, c, e ^ 1))
        for move in moves:
            r, c, e = move
            if 0 <= r < n and 0 <= c < m and maze[r][c] not in CLOSED[e] and move not in time:
                time[move] = time[state] + 1
                queue.append(move)
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
`,
};
