# Dijkstra's algorithm, from every friend at once. Steps cost 1 or 2,
# so a plain queue would not hand out the cells in order of time.
import sys
from collections import deque
from heapq import heappop, heappush
from math import inf


def solve(n, m, maze):
    best = [[0 if tile == "r" else inf for tile in row] for row in maze]
    heap = [(0, r, c) for r in range(n) for c in range(m) if maze[r][c] == "r"]
    while heap:
        dist, r, c = heappop(heap)
        if maze[r][c] == "a":
            return dist
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] != "#":
                now = dist + (2 if maze[nr][nc] == "x" else 1)
                if now < best[nr][nc]:
                    best[nr][nc] = now
                    heappush(heap, (now, nr, nc))
    return "Poor ANGEL has to stay in the prison all his life."


words = deque(sys.stdin.read().split())
while words:
    n, m = int(words.popleft()), int(words.popleft())
    print(solve(n, m, [words.popleft() for _ in range(n)]))
