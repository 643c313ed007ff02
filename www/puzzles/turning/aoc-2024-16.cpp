// Dijkstra's algorithm. A state is a cell and the way you face.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};
const int RIGHT = 1;

struct State {
  int r, c, facing, dist;
  // A priority_queue hands out its greatest, so the order is reversed.
  bool operator<(const State &other) const { return dist > other.dist; }
};

int main() {
  ios::sync_with_stdio(false);
  vector<string> maze;
  for (string row; cin >> row;) maze.push_back(row);
  int n = maze.size(), m = maze[0].size();

  vector<vector<array<bool, 4>>> done(n, vector<array<bool, 4>>(m));
  priority_queue<State> q;
  for (int r = 0; r < n; r++)
    for (int c = 0; c < m; c++)
      if (maze[r][c] == 'S') q.push({r, c, RIGHT, 0});

  while (!q.empty()) {
    State s = q.top();
    q.pop();
    // Mark a state when it is taken: until then, a cheaper way to it may turn up.
    if (done[s.r][s.c][s.facing]) continue;
    done[s.r][s.c][s.facing] = true;
    if (maze[s.r][s.c] == 'E') {
      cout << s.dist << '\n';
      return 0;
    }
    int r = s.r + DR[s.facing], c = s.c + DC[s.facing];  // The border is all wall.
    if (maze[r][c] != '#') q.push({r, c, s.facing, s.dist + 1});
    q.push({s.r, s.c, (s.facing + 1) % 4, s.dist + 1000});
    q.push({s.r, s.c, (s.facing + 3) % 4, s.dist + 1000});
  }
  cout << -1 << '\n';
}
