# Breadth-first search. A state is a cell and the keys held, one bit for each.
from collections import deque

KEYS = {letter: 1 << bit for bit, letter in enumerate("abcdef")}
DOORS = {letter.upper(): key for letter, key in KEYS.items()}


class Solution:
    def shortestPathAllKeys(self, grid):
        n, m = len(grid), len(grid[0])
        every = sum(KEYS.get(tile, 0) for tile in set("".join(grid)))
        start = next((r, row.index("@"), 0) for r, row in enumerate(grid) if "@" in row)
        dist = {start: 0}
        queue = deque([start])
        while queue:
            r, c, keys = state = queue.popleft()
            if keys == every:  # The goal is a set of keys, on any cell.
                return dist[state]
            for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
                if not (0 <= nr < n and 0 <= nc < m):
                    continue
                tile = grid[nr][nc]
                if tile == "#" or (tile in DOORS and not keys & DOORS[tile]):
                    continue
                to = (nr, nc, keys | KEYS.get(tile, 0))
                if to not in dist:
                    dist[to] = dist[state] + 1
                    queue.append(to)
        return -1


# On LeetCode, leave out the rest. It reads: grid = ["@.A","a#b","B.."]
import json
import sys

grid = json.loads(sys.stdin.read().split("=")[1])
print(Solution().shortestPathAllKeys(grid))
