# 0-1 breadth-first search. A free step goes to the front of a deque and a step
# that costs 1 to its back, which keeps the deque in order of cost.
from collections import deque
from math import inf


def solve(n, m, maze):
    best = [[inf] * m for _ in range(n)]
    best[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m:
                cost = int(maze[nr][nc])
                if best[r][c] + cost < best[nr][nc]:
                    best[nr][nc] = best[r][c] + cost
                    if cost == 0:
                        queue.appendleft((nr, nc))
                    else:
                        queue.append((nr, nc))
    return best[n - 1][m - 1]


m, n = map(int, input().split())  # The width comes first.
print(solve(n, m, [input().strip() for _ in range(n)]))
