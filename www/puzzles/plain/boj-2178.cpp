// Breadth-first search. A state is just a cell.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c; };

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<int>> dist(n, vector<int>(m, -1));
  queue<State> q;
  dist[0][0] = 1;  // Cells are counted, the first one too.
  q.push({0, 0});

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '0') continue;
      if (dist[r][c] != -1) continue;
      dist[r][c] = dist[s.r][s.c] + 1;
      q.push({r, c});
    }
  }
  cout << dist[n - 1][m - 1] << '\n';
}
