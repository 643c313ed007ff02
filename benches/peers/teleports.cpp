// The usual solution of teleports.toml: breadth-first search that empties a group once it is used.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<int>> dist(n, vector<int>(m, -1));
  vector<pair<int, int>> groups[128];
  queue<pair<int, int>> q;
  auto offer = [&](int r, int c, int time) {
    if (dist[r][c] >= 0) return;
    dist[r][c] = time;
    q.push({r, c});
  };
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      if (maze[r][c] == 'S') offer(r, c, 0);
      if (maze[r][c] >= 'a') groups[maze[r][c]].push_back({r, c});
    }

  for (; !q.empty(); q.pop()) {
    int r = q.front().first, c = q.front().second, time = dist[r][c];
    if (maze[r][c] == 'G') {
      cout << time << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int nr = r + DR[d], nc = c + DC[d];
      if (nr >= 0 && nr < n && nc >= 0 && nc < m && maze[nr][nc] != '#') offer(nr, nc, time + 1);
    }
    for (auto cell : groups[maze[r][c]]) offer(cell.first, cell.second, time + 1);
    groups[maze[r][c]].clear();
  }
  cout << -1 << '\n';
}
