// Breadth-first search. A state is a cell and the keys held, one bit for each.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c, keys, dist; };

bool seen[50][50][1 << 6];

int main() {
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == '0') {
        seen[r][c][0] = true;
        q.push({r, c, 0, 0});
      }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (maze[s.r][s.c] == '1') {
      cout << s.dist << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d], keys = s.keys;
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
      char tile = maze[r][c];
      if ('A' <= tile && tile <= 'F' && !(keys & (1 << (tile - 'A')))) continue;
      if ('a' <= tile && tile <= 'f') keys |= 1 << (tile - 'a');
      if (seen[r][c][keys]) continue;
      seen[r][c][keys] = true;
      q.push({r, c, keys, s.dist + 1});
    }
  }
  cout << -1 << '\n';
}
