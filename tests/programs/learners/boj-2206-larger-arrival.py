import sys
from collections import deque

def bfs():
    q = deque()
    q.append([0, 0, 1])
    dist[1][0][0] = 1
    while q:
        y, x, chance = q.popleft()
        now = dist[chance][y][x]
        for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m:
                if board[ny][nx] == '0' and dist[chance][ny][nx] == -1:
                    dist[chance][ny][nx] = now + 1
                    q.append([ny, nx, chance])
                elif board[ny][nx] == '1' and chance and dist[0][ny][nx] == -1:
                    dist[0][ny][nx] = now + 1
                    q.append([ny, nx, 0])

n, m = map(int, sys.stdin.readline().split())
board = [sys.stdin.readline().strip() for _ in range(n)]
dist = [[[-1] * m for _ in range(n)] for _ in range(2)]
bfs()
print(max(dist[0][n - 1][m - 1], dist[1][n - 1][m - 1]))
