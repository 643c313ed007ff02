// Breadth-first search. A state is a cell and whether the doors are flipped.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c, flipped, dist; };

bool seen[500][500][2];

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == 'S') {
        seen[r][c][0] = true;
        q.push({r, c, 0, 0});
      }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (maze[s.r][s.c] == 'G') {
      cout << s.dist << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d], flipped = s.flipped;
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
      if (maze[r][c] == (flipped ? 'o' : 'x')) continue;
      if (maze[r][c] == '?') flipped ^= 1;
      if (seen[r][c][flipped]) continue;
      seen[r][c][flipped] = true;
      q.push({r, c, flipped, s.dist + 1});
    }
  }
  cout << -1 << '\n';
}
