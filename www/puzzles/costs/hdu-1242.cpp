// Dijkstra's algorithm, from every friend at once. Steps cost 1 or 2,
// so a plain queue would not hand out the cells in order of time.
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State {
  int r, c, dist;
  // A priority_queue hands out its greatest, so the order is reversed.
  bool operator<(const State &other) const { return dist > other.dist; }
};

int solve(int n, int m, const vector<string> &maze) {
  vector<vector<int>> best(n, vector<int>(m, INT_MAX));
  priority_queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == 'r') {
        best[r][c] = 0;
        q.push({r, c, 0});
      }

  while (!q.empty()) {
    State s = q.top();
    q.pop();
    if (maze[s.r][s.c] == 'a') return s.dist;
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
      int dist = s.dist + (maze[r][c] == 'x' ? 2 : 1);
      if (dist >= best[r][c]) continue;
      best[r][c] = dist;
      q.push({r, c, dist});
    }
  }
  return -1;
}

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  while (cin >> n >> m) {
    vector<string> maze(n);
    for (string &row : maze) cin >> row;
    int dist = solve(n, m, maze);
    if (dist == -1) cout << "Poor ANGEL has to stay in the prison all his life.\n";
    else cout << dist << '\n';
  }
}
