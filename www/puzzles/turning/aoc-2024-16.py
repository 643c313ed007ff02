# Dijkstra's algorithm. A state is a cell and the way you face.
import sys
from heapq import heappop, heappush

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
RIGHT = 1


def solve(maze):
    heap = [(0, r, row.index("S"), RIGHT) for r, row in enumerate(maze) if "S" in row]
    done = set()
    while heap:
        dist, r, c, facing = heappop(heap)
        # Mark a state when it is taken: until then, a cheaper way to it may turn up.
        if (r, c, facing) in done:
            continue
        done.add((r, c, facing))
        if maze[r][c] == "E":
            return dist
        dr, dc = STEPS[facing]
        if maze[r + dr][c + dc] != "#":  # The border is all wall.
            heappush(heap, (dist + 1, r + dr, c + dc, facing))
        heappush(heap, (dist + 1000, r, c, (facing + 1) % 4))
        heappush(heap, (dist + 1000, r, c, (facing + 3) % 4))
    return -1


print(solve(sys.stdin.read().split()))
