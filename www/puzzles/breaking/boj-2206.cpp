// Breadth-first search. A state is a cell and the number of walls broken, 0 or 1.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c, broken, dist; };

bool seen[1000][1000][2];

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  queue<State> q;
  seen[0][0][0] = true;
  q.push({0, 0, 0, 1});  // Cells are counted, the first one too.

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (s.r == n - 1 && s.c == m - 1) {
      cout << s.dist << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      int broken = s.broken + (maze[r][c] == '1');
      if (broken > 1 || seen[r][c][broken]) continue;
      seen[r][c][broken] = true;
      q.push({r, c, broken, s.dist + 1});
    }
  }
  cout << -1 << '\n';
}
