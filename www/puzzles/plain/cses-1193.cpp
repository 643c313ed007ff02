// Breadth-first search. Each cell remembers the move that reached it,
// so the route can be read backwards from B.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const string LETTERS = "URDL";

struct State { int r, c; };

int main() {
  ios::sync_with_stdio(false);
  int n, m;
  cin >> n >> m;
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<int>> came(n, vector<int>(m, -1));
  queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == 'A') {
        came[r][c] = 0;
        q.push({r, c});
      }

  while (!q.empty()) {
    State s = q.front();
    q.pop();
    if (maze[s.r][s.c] == 'B') {
      string route;
      while (maze[s.r][s.c] != 'A') {
        int d = came[s.r][s.c];
        route += LETTERS[d];
        s = {s.r - DR[d], s.c - DC[d]};
      }
      reverse(route.begin(), route.end());
      cout << "YES\n" << route.size() << '\n' << route << '\n';
      return 0;
    }
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m || maze[r][c] == '#') continue;
      if (came[r][c] != -1) continue;
      came[r][c] = d;
      q.push({r, c});
    }
  }
  cout << "NO\n";
}
