from collections import deque

m, n = map(int, input().split())
room = [list(map(int, input())) for _ in range(n)]
cost = [[-1] * m for _ in range(n)]
cost[0][0] = 0
dq = deque()
dq.append((0, 0))
while dq:
    r, c = dq.popleft()
    for dr, dc in zip((0, 1, 0, -1), (1, 0, -1, 0)):
        nr, nc = r + dr, c + dc
        if nr in range(n) and nc in range(m) and cost[nr][nc] == -1:
            cost[nr][nc] = cost[r][c] + room[nr][nc]
            if room[nr][nc]:
                dq.appendleft((nr, nc))
            else:
                dq.append((nr, nc))
print(cost[n - 1][m - 1])
