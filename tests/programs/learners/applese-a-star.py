import heapq
import itertools
from collections import namedtuple

Node = namedtuple("Node", "f order g row col is_water")

while True:
    try:
        n, m = map(int, input().split())
    except EOFError:
        break
    rows = [input().strip() for _ in range(n)]
    text = "".join(rows)
    sr, sc = divmod(text.index("S"), m)
    tr, tc = divmod(text.index("T"), m)
    counter = itertools.count()
    best = {}
    frontier = []

    def push(g, r, c, is_water):
        if g < best.get((r, c, is_water), 1e9):
            best[r, c, is_water] = g
            h = abs(r - tr) + abs(c - tc)
            heapq.heappush(frontier, Node(g + h, -next(counter), g, r, c, is_water))

    push(0, sr, sc, True)
    answer = -1
    while frontier:
        node = frontier[0]
        if (node.row, node.col) == (tr, tc):
            answer = node.g
            break
        heapq.heappop(frontier)
        for r, c in ((node.row, node.col + 1), (node.row, node.col - 1), (node.row + 1, node.col), (node.row - 1, node.col)):
            if not (0 <= r < n and 0 <= c < m) or rows[r][c] == "#":
                continue
            if rows[r][c] != ("w" if node.is_water else "~"):
                push(node.g + 1, r, c, node.is_water)
            elif rows[node.row][node.col] == "@":
                push(node.g + 2, r, c, not node.is_water)
        if rows[node.row][node.col] == "@":
            push(node.g + 1, node.row, node.col, not node.is_water)
    print(answer)
