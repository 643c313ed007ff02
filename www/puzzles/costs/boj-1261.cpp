// 0-1 breadth-first search. A free step goes to the front of a deque and a step
// that costs 1 to its back, which keeps the deque in order of cost.
#include <climits>
#include <deque>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

struct State { int r, c; };

int main() {
  int n, m;
  cin >> m >> n;  // The width comes first.
  vector<string> maze(n);
  for (string &row : maze) cin >> row;

  vector<vector<int>> best(n, vector<int>(m, INT_MAX));
  deque<State> q;
  best[0][0] = 0;
  q.push_back({0, 0});

  while (!q.empty()) {
    State s = q.front();
    q.pop_front();
    for (int d = 0; d < 4; d++) {
      int r = s.r + DR[d], c = s.c + DC[d];
      if (r < 0 || r >= n || c < 0 || c >= m) continue;
      int cost = maze[r][c] - '0';
      if (best[s.r][s.c] + cost >= best[r][c]) continue;
      best[r][c] = best[s.r][s.c] + cost;
      if (cost == 0) q.push_front({r, c});
      else q.push_back({r, c});
    }
  }
  cout << best[n - 1][m - 1] << '\n';
}
