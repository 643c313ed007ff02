# -*- coding: gbk -*-
# Each comment that starts with @ is what its line adds to the trace, without the line's number. 队列
import collections as co
import heapq
import sys
import threading
from dataclasses import dataclass, field
from heapq import heappop as take
from queue import *


@dataclass(order=True)
class Node:
    t: float
    cell: tuple
    parent: object = field(default=None, compare=False)


class Slots:
    __slots__ = ("on", "key")

    def __init__(self):
        self.on, self.key = True, "a"


def main():
    a = co.deque([(1, 2, [])])  # @push 0 r=1 c=2
    a.appendleft((3, 4, [(1, 2)]))  # @push 0 r=3 c=4
    a[0], a[0]  # @peek 0 r=3 c=4
    r, c, route = a.popleft()  # @pop 0 r=3 c=4

    b = [(5, (6, 7))]  # @push 1 t=5 x=6 y=7
    heapq.heappush(b, (1, (2, 3)))  # @push 1 t=1 x=2 y=3
    t, (x, y) = heapq.heappop(b)  # @pop 1 t=1 x=2 y=3
    b.append((9, (9, 9)))
    take(b)  # @push 1 t=9 x=9 y=9 @pop 1 t=5 x=6 y=7

    c, first = PriorityQueue(), Node(2.0, (0, 1))
    c.put(first)  # @push 2 t=2 1=0 2=1 parent=-1
    c.put(Node(1, (0, 2), first))  # @push 2 t=1 1=0 2=2 parent=-1
    c.get()  # @pop 2 t=1 1=0 2=2 parent=-1

    LifoQueue().put(co.namedtuple("Cell", "row column")(3, 4))  # @push 3 row=3 column=4
    SimpleQueue().put_nowait(Slots())  # @push 4 on=1 key=97
    Queue().put([8, 9, 10, frozenset("ab")])  # @push 5 0=8 1=9 2=10 3=HASH
    Queue().put([8, 9, 10, frozenset("ba")])  # @push 6 0=8 1=9 2=10 3=HASH
    open(0).read(), sys.stdin.buffer.read()
    exit()


if __name__ == "__main__":
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
