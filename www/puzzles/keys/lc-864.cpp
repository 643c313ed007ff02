// Breadth-first search. A state is a cell and the keys held, one bit for each.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[] = {-1, 0, 1, 0}, DC[] = {0, 1, 0, -1};

class Solution {
  struct State { int r, c, keys, dist; };

 public:
  int shortestPathAllKeys(vector<string> &grid) {
    int n = grid.size(), m = grid[0].size(), all = 0;
    bool seen[30][30][1 << 6] = {};
    queue<State> q;
    for (int r = 0; r < n; r++)
      for (int c = 0; c < m; c++) {
        char tile = grid[r][c];
        if ('a' <= tile && tile <= 'f') all |= 1 << (tile - 'a');
        if (tile == '@') {
          seen[r][c][0] = true;
          q.push({r, c, 0, 0});
        }
      }

    while (!q.empty()) {
      State s = q.front();
      q.pop();
      if (s.keys == all) return s.dist;  // The goal is a set of keys, on any cell.
      for (int d = 0; d < 4; d++) {
        int r = s.r + DR[d], c = s.c + DC[d], keys = s.keys;
        if (r < 0 || r >= n || c < 0 || c >= m || grid[r][c] == '#') continue;
        char tile = grid[r][c];
        if ('A' <= tile && tile <= 'F' && !(keys & (1 << (tile - 'A')))) continue;
        if ('a' <= tile && tile <= 'f') keys |= 1 << (tile - 'a');
        if (seen[r][c][keys]) continue;
        seen[r][c][keys] = true;
        q.push({r, c, keys, s.dist + 1});
      }
    }
    return -1;
  }
};

// On LeetCode, leave out the rest. It reads: grid = ["@.A","a#b","B.."]
int main() {
  vector<string> grid;
  string skipped, row;
  while (getline(cin, skipped, '"') && getline(cin, row, '"')) grid.push_back(row);
  cout << Solution().shortestPathAllKeys(grid) << '\n';
}
