# Breadth-first search. A state is a cell and the keys held, one bit for each.
from collections import deque

KEYS = {letter: 1 << bit for bit, letter in enumerate("abcdef")}
DOORS = {letter.upper(): key for letter, key in KEYS.items()}


def solve(n, m, maze):
    start = next((r, row.index("0"), 0) for r, row in enumerate(maze) if "0" in row)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c, keys = state = queue.popleft()
        if maze[r][c] == "1":
            return dist[state]
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            tile = maze[nr][nc]
            if tile == "#" or (tile in DOORS and not keys & DOORS[tile]):
                continue
            to = (nr, nc, keys | KEYS.get(tile, 0))
            if to not in dist:
                dist[to] = dist[state] + 1
                queue.append(to)
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
