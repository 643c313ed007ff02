# Breadth-first search. A state is a cell and the chakra that is left.
from collections import deque


def solve(n, m, k, maze):
    r, c = next((r, row.index("@")) for r, row in enumerate(maze) if "@" in row)
    # Coming to a cell later is of use only with more chakra than ever before.
    most = [[-1] * m for _ in range(n)]
    most[r][c] = k
    queue = deque([(r, c, k, 0)])
    while queue:
        r, c, left, dist = queue.popleft()
        if maze[r][c] == "+":
            return dist
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m:
                now = left - (maze[nr][nc] == "#")
                if now > most[nr][nc]:
                    most[nr][nc] = now
                    queue.append((nr, nc, now, dist + 1))
    return -1


n, m, k = map(int, input().split())
print(solve(n, m, k, [input().strip() for _ in range(n)]))
