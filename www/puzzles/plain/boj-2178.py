# Breadth-first search. A state is just a cell.
from collections import deque


def solve(n, m, maze):
    dist = {(0, 0): 1}  # Cells are counted, the first one too.
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        if (r, c) == (n - 1, m - 1):
            return dist[r, c]
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] == "1" and (nr, nc) not in dist:
                dist[nr, nc] = dist[r, c] + 1
                queue.append((nr, nc))
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
