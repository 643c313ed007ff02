import sys
from collections import deque

WATER, FIRE = 1, 2
ALLOWED = {ord('#'): 0, ord('~'): WATER, ord('w'): FIRE}


def main():
    n, m, *rows = sys.stdin.buffer.read().split()
    n, m = int(n), int(m)
    g = [b'#' * (m + 2)] + [b'#' + row + b'#' for row in rows] + [b'#' * (m + 2)]
    # 倒着搜：终点两种属性都行，回到起点必须是水
    q = deque((i, row.index(b'T'), e, 1) for i, row in enumerate(g) if b'T' in row for e in (FIRE, WATER))
    seen = {state[:3] for state in q}
    while q:
        i, j, e, d = q.pop()
        if g[i][j] == ord('S') and e == WATER:
            print(d - 1)
            sys.exit(0)
        near = [(i, j, 3 - e)] if g[i][j] == ord('@') else []
        near += [(i, j - 1, e), (i + 1, j, e), (i, j + 1, e), (i - 1, j, e)]
        for state in near:
            if ALLOWED.get(g[state[0]][state[1]], 3) & state[2] and state not in seen:
                seen.add(state)
                q.appendleft(state + (d + 1,))
    print(-1)


main()
