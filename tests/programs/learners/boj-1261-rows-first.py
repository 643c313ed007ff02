import heapq as hq
import sys

N, M = map(int, sys.stdin.readline().split())
miro = [sys.stdin.readline().strip() for _ in range(N)]
INF = float('inf')
distance = [[INF] * M for _ in range(N)]


def dijkstra():
    pq = []
    hq.heappush(pq, [0, 0, 0])
    distance[0][0] = 0
    while pq:
        d, x, y = hq.heappop(pq)
        if distance[x][y] < d:
            continue
        for a, b in [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]:
            if 0 <= a < N and 0 <= b < M:
                nd = d + int(miro[a][b])
                if nd < distance[a][b]:
                    distance[a][b] = nd
                    hq.heappush(pq, [nd, a, b])


dijkstra()
print(distance[-1][-1])
