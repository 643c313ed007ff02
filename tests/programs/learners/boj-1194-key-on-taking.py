from collections import defaultdict, deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
useful = {ch.lower() for row in maze for ch in row if ch in "ABCDEF"}
visited = defaultdict(set)
q = deque()
for y, row in enumerate(maze):
    if "0" in row:
        q.append({"x": row.index("0"), "y": y, "keys": frozenset(), "moves": 0})


def escape():
    while q:
        state = q.popleft()
        x, y, keys = state["x"], state["y"], state["keys"]
        if maze[y][x] in useful:
            keys = keys | {maze[y][x]}
        for nx, ny in (x, y - 1), (x - 1, y), (x, y + 1), (x + 1, y):
            if nx < 0 or ny < 0 or nx >= m or ny >= n or keys in visited[nx, ny]:
                continue
            ch = maze[ny][nx]
            if ch == "1":
                return state["moves"] + 1
            if ch == "#" or ch.isupper() and ch.lower() not in keys:
                continue
            visited[nx, ny].add(keys)
            q.append({"x": nx, "y": ny, "keys": keys, "moves": state["moves"] + 1})
    return -1


print(escape())
