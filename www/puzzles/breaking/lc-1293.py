# Breadth-first search. A state is a cell and the number of walls broken so far.
from collections import deque


class Solution:
    def shortestPath(self, grid, k):
        n, m = len(grid), len(grid[0])
        if k >= n + m - 3:  # Enough to walk straight there.
            return n + m - 2
        dist = {(0, 0, 0): 0}
        queue = deque([(0, 0, 0)])
        while queue:
            r, c, broken = state = queue.popleft()
            if (r, c) == (n - 1, m - 1):
                return dist[state]
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if 0 <= nr < n and 0 <= nc < m:
                    now = broken + grid[nr][nc]
                    if now <= k and (nr, nc, now) not in dist:
                        dist[nr, nc, now] = dist[state] + 1
                        queue.append((nr, nc, now))
        return -1


# On LeetCode, leave out the rest. It reads: grid = [[0,1],[1,0]], k = 1
import json
import sys

_, grid, k = sys.stdin.read().split("=")
print(Solution().shortestPath(json.loads(grid[: grid.rindex("]") + 1]), int(k)))
