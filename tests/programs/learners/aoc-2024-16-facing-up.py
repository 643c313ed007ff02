from heapq import heappop, heappush

DIRS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def parse(text):
    return {(r, c): ch for r, line in enumerate(text.splitlines()) for c, ch in enumerate(line) if ch != "#"}


def part1(tiles):
    start = next(p for p, ch in tiles.items() if ch == "S")
    todo = [(0, start, 0)]
    seen = set()
    while todo:
        score, pos, facing = heappop(todo)
        if tiles[pos] == "E":
            return score
        if (pos, facing) in seen:
            continue
        seen.add((pos, facing))
        ahead = (pos[0] + DIRS[facing][0], pos[1] + DIRS[facing][1])
        if ahead in tiles:
            heappush(todo, (score + 1, ahead, facing))
        heappush(todo, (score + 1000, pos, (facing + 1) % 4))
        heappush(todo, (score + 1000, pos, (facing - 1) % 4))


print(part1(parse(open(0).read())))
