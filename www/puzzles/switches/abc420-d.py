# Breadth-first search. A state is a cell and whether the doors are flipped.
from collections import deque

CLOSED = ["#x", "#o"]  # As drawn, and when flipped.


def solve(n, m, maze):
    r, c = next((r, row.index("S")) for r, row in enumerate(maze) if "S" in row)
    seen = [[[False] * m for _ in range(n)] for _ in range(2)]
    seen[0][r][c] = True
    queue = deque([(r, c, 0, 0)])
    while queue:
        r, c, flipped, dist = queue.popleft()
        if maze[r][c] == "G":
            return dist
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] not in CLOSED[flipped]:
                now = flipped ^ (maze[nr][nc] == "?")
                if not seen[now][nr][nc]:
                    seen[now][nr][nc] = True
                    queue.append((nr, nc, now, dist + 1))
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
