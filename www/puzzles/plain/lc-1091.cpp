// Breadth-first search over eight neighbours. A state is just a cell.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

class Solution {
  struct State { int r, c; };

 public:
  int shortestPathBinaryMatrix(vector<vector<int>> &grid) {
    int n = grid.size();
    if (grid[0][0] == 1) return -1;  // Even the start may be a wall.

    vector<vector<int>> dist(n, vector<int>(n, -1));
    queue<State> q;
    dist[0][0] = 1;  // Cells are counted, the first one too.
    q.push({0, 0});

    while (!q.empty()) {
      State s = q.front();
      q.pop();
      for (int r = s.r - 1; r <= s.r + 1; r++)
        for (int c = s.c - 1; c <= s.c + 1; c++) {
          if (r < 0 || r >= n || c < 0 || c >= n || grid[r][c] == 1) continue;
          if (dist[r][c] != -1) continue;
          dist[r][c] = dist[s.r][s.c] + 1;
          q.push({r, c});
        }
    }
    return dist[n - 1][n - 1];
  }
};

// On LeetCode, leave out the rest. It reads: grid = [[0,1],[0,0]]
int main() {
  vector<vector<int>> grid;
  int depth = 0;
  for (char symbol; cin >> symbol;) {
    if (symbol == '[' && ++depth == 2) grid.emplace_back();
    if (symbol == ']') depth--;
    if (symbol == '0' || symbol == '1') grid.back().push_back(symbol - '0');
  }
  cout << Solution().shortestPathBinaryMatrix(grid) << '\n';
}
