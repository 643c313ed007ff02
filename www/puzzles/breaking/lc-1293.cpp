// Breadth-first search. A state is a cell and the number of walls broken so far.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

class Solution {
  struct State { int r, c, broken, dist; };

 public:
  int shortestPath(vector<vector<int>> &grid, int k) {
    int n = grid.size(), m = grid[0].size();
    k = min(k, n + m);  // That many are enough to walk straight there.

    vector<vector<vector<bool>>> seen(k + 1, vector<vector<bool>>(n, vector<bool>(m)));
    queue<State> q;
    seen[0][0][0] = true;
    q.push({0, 0, 0, 0});

    while (!q.empty()) {
      State s = q.front();
      q.pop();
      if (s.r == n - 1 && s.c == m - 1) return s.dist;
      for (int d = 0; d < 4; d++) {
        int r = s.r + DR[d], c = s.c + DC[d];
        if (r < 0 || r >= n || c < 0 || c >= m) continue;
        int broken = s.broken + grid[r][c];
        if (broken > k || seen[broken][r][c]) continue;
        seen[broken][r][c] = true;
        q.push({r, c, broken, s.dist + 1});
      }
    }
    return -1;
  }
};

// On LeetCode, leave out the rest. It reads: grid = [[0,1],[1,0]], k = 1
int main() {
  vector<vector<int>> grid;
  int depth = 0, k;
  char symbol;
  while (cin >> symbol && symbol != 'k') {
    if (symbol == '[' && ++depth == 2) grid.emplace_back();
    if (symbol == ']') depth--;
    if (symbol == '0' || symbol == '1') grid.back().push_back(symbol - '0');
  }
  cin >> symbol >> k;
  cout << Solution().shortestPath(grid, k) << '\n';
}
