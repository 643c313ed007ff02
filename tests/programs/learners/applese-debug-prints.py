from collections import deque


def find(grid, ch):
    for r, row in enumerate(grid):
        for c, v in enumerate(row):
            if v == ch:
                return r, c


def bfs(grid, start, end):
    blocked = {"water": "#w", "fire": "#~"}
    q = deque()
    q.append((start, "water", 0))
    seen = {(start, "water")}
    while len(q) > 0:
        pos, kind, steps = q.popleft()
        if pos == end:
            return steps
        r, c = pos
        options = [((r - 1, c), kind), ((r + 1, c), kind), ((r, c - 1), kind), ((r, c + 1), kind)]
        if grid[r][c] == "@":
            print("switch at", pos, steps)
            options.append((pos, "fire" if kind == "water" else "water"))
        for p, k in options:
            if 0 <= p[0] < n and 0 <= p[1] < m and grid[p[0]][p[1]] not in blocked[k] and (p, k) not in seen:
                seen.add((p, k))
                q.append((p, k, steps + 1))
    return -1


n, m = [int(v) for v in input().split()]
grid = []
for _ in range(n):
    grid.append(list(input().strip()))
s = find(grid, "S")
e = find(grid, "T")
print(s, e)
print(bfs(grid, s, e))
