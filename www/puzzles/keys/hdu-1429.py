# Breadth-first search. A state is a cell and the keys held, one bit for each.
import sys
from collections import deque

KEYS = {letter: 1 << bit for bit, letter in enumerate("abcdefghij")}
DOORS = {letter.upper(): key for letter, key in KEYS.items()}


def solve(n, m, t, maze):
    start = next((r, row.index("@"), 0) for r, row in enumerate(maze) if "@" in row)
    dist = {start: 0}
    queue = deque([start])
    while queue:
        r, c, keys = state = queue.popleft()
        if dist[state] >= t:  # Arriving at t is already too late.
            break
        if maze[r][c] == "^":
            return dist[state]
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if not (0 <= nr < n and 0 <= nc < m):
                continue
            tile = maze[nr][nc]
            if tile == "*" or (tile in DOORS and not keys & DOORS[tile]):
                continue
            to = (nr, nc, keys | KEYS.get(tile, 0))
            if to not in dist:
                dist[to] = dist[state] + 1
                queue.append(to)
    return -1


words = deque(sys.stdin.read().split())
while words:
    n, m, t = (int(words.popleft()) for _ in range(3))
    print(solve(n, m, t, [words.popleft() for _ in range(n)]))
