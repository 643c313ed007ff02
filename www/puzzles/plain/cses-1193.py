# Breadth-first search. Each cell remembers the move that reached it,
# so the route can be read backwards from B.
from collections import deque


def solve(n, m, rows):
    # One string with walls all round: a cell is one number, and never off the map.
    width = m + 1
    maze = "#" * width + "#".join(rows) + "#" * (width + 1)
    step = {"U": -width, "R": 1, "D": width, "L": -1}
    moves = list(step.items())
    start, goal = maze.index("A"), maze.index("B")

    came = [None] * len(maze)
    came[start] = "start"
    queue = deque([start])
    while queue and not came[goal]:
        cell = queue.popleft()
        for letter, offset in moves:
            to = cell + offset
            if not came[to] and maze[to] != "#":
                came[to] = letter
                queue.append(to)
    if not came[goal]:
        return None

    route, cell = [], goal
    while cell != start:
        route.append(came[cell])
        cell -= step[came[cell]]
    return "".join(reversed(route))


n, m = map(int, input().split())
route = solve(n, m, [input().strip() for _ in range(n)])
print(f"YES\n{len(route)}\n{route}" if route else "NO")
