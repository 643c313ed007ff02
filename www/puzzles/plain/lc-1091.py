# Breadth-first search over eight neighbours. A state is just a cell.
from collections import deque


class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0] == 1:  # Even the start may be a wall.
            return -1
        dist = {(0, 0): 1}  # Cells are counted, the first one too.
        queue = deque([(0, 0)])
        while queue:
            r, c = queue.popleft()
            if (r, c) == (n - 1, n - 1):
                return dist[r, c]
            for nr in r - 1, r, r + 1:
                for nc in c - 1, c, c + 1:
                    if 0 <= nr < n and 0 <= nc < n and grid[nr][nc] == 0 and (nr, nc) not in dist:
                        dist[nr, nc] = dist[r, c] + 1
                        queue.append((nr, nc))
        return -1


# On LeetCode, leave out the rest. It reads: grid = [[0,1],[0,0]]
import json
import sys

grid = json.loads(sys.stdin.read().split("=")[1])
print(Solution().shortestPathBinaryMatrix(grid))
