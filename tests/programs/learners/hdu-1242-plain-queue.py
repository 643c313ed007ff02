import sys
import queue

tokens = iter(sys.stdin.read().split())
for first in tokens:
    n, m = int(first), int(next(tokens))
    g = [list(next(tokens)) for _ in range(n)]
    q = queue.Queue()
    # 朋友可能有多个，从天使出发找最近的
    for i in range(n):
        for j in range(m):
            if g[i][j] == 'a':
                q.put((0, i, j))
                g[i][j] = '#'
    friends = {(i, j) for i in range(n) for j in range(m) if g[i][j] == 'r'}
    while not q.empty():
        t, i, j = q.get()
        if (i, j) in friends:
            print(t)
            break
        for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
            if 0 <= x < n and 0 <= y < m and g[x][y] != '#':
                q.put((t + (2 if g[x][y] == 'x' else 1), x, y))
                g[x][y] = '#'
    else:
        print("Poor ANGEL has to stay in the prison all his life.")
