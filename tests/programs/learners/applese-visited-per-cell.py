import heapq

n, m = map(int, input().split())
maze = [input() for _ in range(n)]
for i in range(n):
    if 'S' in maze[i]:
        start = (i, maze[i].index('S'))

# 0 水 1 火
heap = [(0, start[0], start[1], 0)]
visited = {start}
ans = -1
while heap:
    t, x, y, attr = heapq.heappop(heap)
    if maze[x][y] == 'T':
        ans = t
        break
    for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if not (0 <= nx < n and 0 <= ny < m) or (nx, ny) in visited:
            continue
        ch = maze[nx][ny]
        if ch == '#' or (ch == 'w' and attr == 0) or (ch == '~' and attr == 1):
            continue
        visited.add((nx, ny))
        heapq.heappush(heap, (t + 1, nx, ny, attr))
        if ch == '@':
            heapq.heappush(heap, (t + 2, nx, ny, 1 - attr))
print(ans)
