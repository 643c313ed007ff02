import sys
from collections import deque

def solve():
    data = sys.stdin.buffer.read().split()
    n, m = int(data[0]), int(data[1])
    w = m + 1
    grid = bytearray(b"#".join(data[2:]) + b"#" * (w + 1))
    a, b = grid.find(b"A"), grid.find(b"B")
    moves = {"U": -w, "D": w, "L": -1, "R": 1}
    came = [None] * len(grid)
    grid[a] = 35
    q = deque([a])
    while q and not came[b]:
        u = q.popleft()
        for letter, d in moves.items():
            if grid[u + d] != 35:
                grid[u + d] = 35
                came[u + d] = letter
                q.append(u + d)
    if not came[b]:
        print("NO")
        return
    path = []

    def build(u):
        if u != a:
            build(u - moves[came[u]])
            path.append(came[u])

    build(b)
    print("YES")
    print(len(path))
    print("".join(path))

solve()
