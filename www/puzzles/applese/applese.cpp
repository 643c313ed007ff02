#include <array>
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
