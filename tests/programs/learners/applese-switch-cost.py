import sys
from queue import PriorityQueue


class State:
    def __init__(self, x, y, element, time):
        self.x = x
        self.y = y
        self.element = element
        self.time = time

    def __lt__(self, other):
        return self.time < other.time


def main():
    lines = sys.stdin.read().split()
    height, width = int(lines[0]), int(lines[1])
    board = lines[2:]
    pq = PriorityQueue()
    for y in range(height):
        for x in range(width):
            if board[y][x] == 'S':
                pq.put(State(x, y, 0, 0))
    closed = set()
    while not pq.empty():
        cur = pq.get()
        if (cur.x, cur.y, cur.element) in closed:
            continue
        closed.add((cur.x, cur.y, cur.element))
        if board[cur.y][cur.x] == 'T':
            return cur.time
        if board[cur.y][cur.x] == '@':
            pq.put(State(cur.x, cur.y, cur.element ^ 1, cur.time + 2))
        for dx, dy in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            x, y = cur.x + dx, cur.y + dy
            if x < 0 or y < 0 or x >= width or y >= height:
                continue
            if board[y][x] in ('#', 'w~'[cur.element]) or (x, y, cur.element) in closed:
                continue
            pq.put(State(x, y, cur.element, cur.time + 1))
    return -1


if __name__ == '__main__':
    print(main())
