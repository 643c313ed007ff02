# Breadth-first search. A state is a cell and the number of walls broken, 0 or 1.
from collections import deque


def solve(n, m, maze):
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])  # Cells are counted, the first one too.
    while queue:
        r, c, broken, dist = queue.popleft()
        if r == n - 1 and c == m - 1:
            return dist
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m:
                now = broken + (maze[nr][nc] == "1")
                if now <= 1 and not seen[now][nr][nc]:
                    seen[now][nr][nc] = True
                    queue.append((nr, nc, now, dist + 1))
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
