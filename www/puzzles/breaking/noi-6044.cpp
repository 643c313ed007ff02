// Breadth-first search. A state is a cell and the chakra that is left.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c, left, dist; };

bool seen[200][200][10];

int main() {
  int n, m, k;
  cin >> n >> m >> k;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == '@') {
        seen[r][c][k] = true;
        q.push({r, c, k, 0});
      }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (maze[s.r][s.c] == '+') {
      cout << s.dist << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      int left = s.left - (maze[r][c] == '#');
      if (left < 0 || seen[r][c][left]) continue;
      seen[r][c][left] = true;
      q.push({r, c, left, s.dist + 1});
    }
  }
  cout << -1 << '\n';
}
