from collections import deque

n, m = map(int, input().split())
maze = [input().strip() for _ in range(n)]
x, y = next((x, row.index("S")) for x, row in enumerate(maze) if "S" in row)
queue = deque([(x, y, 0, 0)])
seen = {(x, y, 0)}
while queue:
    x, y, fire, step = queue.popleft()
    if maze[x][y] == "T":
        print(step)
        break
    if maze[x][y] == "@" and (x, y, 1 - fire) not in seen:
        seen.add((x, y, 1 - fire))
        queue.append((x, y, 1 - fire, step))
    for a, b in ((x - 1, y), (x, y + 1), (x + 1, y), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m and (a, b, fire) not in seen:
            if maze[a][b] not in ("#~" if fire else "#w"):
                seen.add((a, b, fire))
                queue.append((a, b, fire, step + 1))
else:
    print(-1)
