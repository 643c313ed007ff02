from collections import deque

WATER, FIRE = 0, 1
CLOSED = {WATER: "#w", FIRE: "#~"}


def solve(n, m, maze):
    start = next((r, row.index("S"), WATER) for r, row in enumerate(maze) if "S" in row)
    time = {start: 0}
    queue = deque([start])
    while queue:
        r, c, e = state = queue.popleft()
        if maze[r][c] == "T":
            return time[state]
        moves = [(r - 1, c, e), (r, c + 1, e), (r + 1, c, e), (r, c - 1, e)]
        if maze[r][c] == "@":
            moves.append((r, c, e ^ 1))
        for move in moves:
            r, c, e = move
            if 0 <= r < n and 0 <= c < m and maze[r][c] not in CLOSED[e] and move not in time:
                time[move] = time[state] + 1
                queue.append(move)
    return -1


n, m = map(int, input().split())
print(solve(n, m, [input().strip() for _ in range(n)]))
