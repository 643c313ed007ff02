// Breadth-first search. A state is a cell and the keys held, one bit for each.
#include <cstring>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c, keys, dist; };

bool seen[20][20][1 << 10];

int solve(int n, int m, int t, const vector<string> &maze) {
  memset(seen, 0, sizeof seen);  // Each case starts afresh.
  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == '@') {
        seen[r][c][0] = true;
        q.push({r, c, 0, 0});
      }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (s.dist >= t) break;  // Arriving at t is already too late.
    if (maze[s.r][s.c] == '^') return s.dist;
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d], keys = s.keys;
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '*') continue;
      char tile = maze[r][c];
      if ('A' <= tile && tile <= 'J' && !(keys & (1 << (tile - 'A')))) continue;
      if ('a' <= tile && tile <= 'j') keys |= 1 << (tile - 'a');
      if (seen[r][c][keys]) continue;
      seen[r][c][keys] = true;
      q.push({r, c, keys, s.dist + 1});
    }
  }
  return -1;
}

int main() {
  int n, m, t;
  while (cin >> n >> m >> t) {
    vector<string> maze(n);
    for (string &row : maze) cin >> row;
    cout << solve(n, m, t, maze) << '\n';
  }
}
