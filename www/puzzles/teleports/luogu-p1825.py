# Breadth-first search. A state is the cell where a move ends, after any teleport.
from collections import deque


def solve(n, m, maze):
    first, twin = {}, {}
    for r, row in enumerate(maze):
        for c, tile in enumerate(row):
            if tile.isupper() and tile in first:
                twin[r, c], twin[first[tile]] = first[tile], (r, c)
            first.setdefault(tile, (r, c))

    dist = {first["@"]: 0}
    queue = deque([first["@"]])
    while queue:
        r, c = queue.popleft()
        if maze[r][c] == "=":
            return dist[r, c]
        for nr, nc in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= nr < n and 0 <= nc < m and maze[nr][nc] != "#":
                # Mark only where you land. Landing on the other end is another state.
                to = twin.get((nr, nc), (nr, nc))
                if to not in dist:
                    dist[to] = dist[r, c] + 1
                    queue.append(to)
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
