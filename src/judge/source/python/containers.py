# The queues that stand in for the library's, and report to stderr. This follows record.py in one file.

MOST_LINES = 200_000
STDERR = sys.stderr
lines = queues = 0


def current_line():
    frame = sys._getframe()
    while frame and frame.f_code.co_filename != "main.py":
        frame = frame.f_back
    return frame.f_lineno if frame else 0


class Log:
    """One container's part of the trace."""

    def __init__(self):
        self.number, self.has_peeked = None, False
        self.held, self.size = collections.Counter(), 0

    def write(self, event, text, line=None):
        global lines, queues
        if self.number is None:
            self.number, queues = queues, queues + 1
        if lines < MOST_LINES:
            lines += 1
            STDERR.write(f"@{event} {self.number} {line or current_line()}{text}\n")
            STDERR.write("@cut\n" if lines == MOST_LINES else "")
            STDERR.flush()
        if lines == MOST_LINES:
            sys.exit(0)
        change = {"push": 1, "peek": 0, "pop": -1}[event]
        self.held[text] += change
        self.size += change

    def push(self, element):
        self.write("push", record(element))

    def peek(self, element):
        if not self.has_peeked:
            self.write("peek", record(element))
        self.has_peeked = True
        return element

    def pop(self, element):
        self.write("pop", record(element))
        self.has_peeked = False
        return element

    def catch_up(self, elements, line=None):
        """Reports what was done unseen, as by `append` on a heap. After `clear`, it starts afresh."""
        if len(elements) != self.size:
            now = collections.Counter(map(record, elements))
            if sum((self.held - now).values()) > 1:
                self.__init__()
            for text in (self.held - now).elements():
                self.write("pop", text, line)
            for text in (now - self.held).elements():
                self.write("push", text, line)
            self.held, self.size = now, len(elements)
        return self


def traced_collections(real):
    class deque(real.deque):
        def __init__(self, iterable=(), maxlen=None):
            super().__init__(iterable, maxlen)
            self.log = Log().catch_up(self)

        def append(self, element):
            self.log.catch_up(self).push(element)
            super().append(element)

        def appendleft(self, element):
            self.log.catch_up(self).push(element)
            super().appendleft(element)

        def extend(self, elements):
            for element in list(elements) if elements is self else elements:
                self.append(element)

        def extendleft(self, elements):
            for element in list(elements) if elements is self else elements:
                self.appendleft(element)

        def __iadd__(self, elements):
            self.extend(elements)
            return self

        def pop(self):
            return self.log.catch_up(self).pop(super().pop())

        def popleft(self):
            return self.log.catch_up(self).pop(super().popleft())

        def __getitem__(self, index):
            element = super().__getitem__(index)
            return self.log.catch_up(self).peek(element) if index in (0, -1) else element

        def clear(self):
            self.__init__((), self.maxlen)

    return {"deque": deque}


def filling_line():
    """Where the list that this line uses as a heap was last assigned, as in `heap = [(0, r, c)]`."""
    line = current_line()
    calls = [node for node in NODES if isinstance(node, ast.Call) and node.lineno == line and node.args]
    heaps = {last_name(call.args[0]) for call in calls if "heap" in (last_name(call.func) or "")}
    filled = [node for node in ASSIGNMENTS if last_name(node.targets[0]) in heaps and getattr(node.value, "elts", None)]
    return max((node.lineno for node in filled if node.lineno <= line), default=line)


def traced_heapq(real):
    # Each list is kept with its log, so that no other can get its id.
    logs = {}

    def log(heap):
        if id(heap) not in logs:
            logs[id(heap)] = heap, Log().catch_up(heap, filling_line() if heap else None)
        return logs[id(heap)][1].catch_up(heap)

    def heapify(heap):
        log(heap)
        real.heapify(heap)

    def heappush(heap, element):
        log(heap).push(element)
        real.heappush(heap, element)

    def heappop(heap):
        return log(heap).pop(real.heappop(heap))

    def heappushpop(heap, element):
        heappush(heap, element)
        return heappop(heap)

    def heapreplace(heap, element):
        least = heappop(heap)
        heappush(heap, element)
        return least

    return {work.__name__: work for work in (heapify, heappush, heappop, heappushpop, heapreplace)}


def traced_queue(real):
    def traced(base):
        class Traced(base):
            def __init__(self, *arguments, **options):
                super().__init__(*arguments, **options)
                self.log = Log()

            def _put(self, element):
                self.log.catch_up(self.queue).push(element)
                super()._put(element)

            def _get(self):
                return self.log.catch_up(self.queue).pop(super()._get())

        return Traced

    kinds = {name: traced(getattr(real, name)) for name in ("Queue", "LifoQueue", "PriorityQueue")}
    return {**kinds, "SimpleQueue": kinds["Queue"]}


CHANGES = {"collections": traced_collections, "heapq": traced_heapq, "queue": traced_queue}
