// Breadth-first search. A state is the cell where a move ends, after any teleport.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c; };

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<int>> dist(n, vector<int>(m, -1));
  vector<State> ends[26];
  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++) {
      char tile = maze[r][c];
      if ('A' <= tile && tile <= 'Z') ends[tile - 'A'].push_back({r, c});
      if (tile == '@') {
        dist[r][c] = 0;
        q.push({r, c});
      }
    }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (maze[s.r][s.c] == '=') {
      cout << dist[s.r][s.c] << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
      State to = {r, c};
      char tile = maze[r][c];
      if ('A' <= tile && tile <= 'Z')
        for (State end : ends[tile - 'A'])
          if (end.r != r || end.c != c) to = end;
      // Mark only where you land. Landing on the other end is another state.
      if (dist[to.r][to.c] != -1) continue;
      dist[to.r][to.c] = dist[s.r][s.c] + 1;
      q.push(to);
    }
  }
  cout << -1 << '\n';
}
