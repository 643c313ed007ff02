"""An element of a queue as `name=value` pairs."""

import ast
import binascii
import collections
import enum
import sys

MOST_ITEMS, MOST_FIELDS = 8, 16
LEFT_OUT, ONE_NUMBER = -1, 0


def parsed():
    with open("main.py", encoding="utf-8") as file:
        try:
            return list(ast.walk(ast.parse(file.read())))
        except SyntaxError:
            return []


NODES = parsed()
ASSIGNMENTS = [node for node in NODES if isinstance(node, ast.Assign)]


def last_name(node):
    return getattr(node, "attr", None) or getattr(node, "id", None)


def unpacked_names():
    """For each length of tuple, the targets of `r, c, t = q.popleft()`, unless two such lines differ."""

    def is_take(node):
        return isinstance(node, ast.Call) and last_name(node.func) in ("popleft", "heappop", "get", "get_nowait")

    def names(target):
        if isinstance(target, (ast.Tuple, ast.List)):
            return tuple(names(item) for item in target.elts)
        return last_name(target) if last_name(target) != "_" else None

    taken = {names(node.targets[0]) for node in ASSIGNMENTS if is_take(node.value)}
    found = collections.defaultdict(set)
    for node in ASSIGNMENTS:
        if is_take(node.value) or isinstance(node.value, ast.Name) and node.value.id in taken:
            for target in map(names, node.targets):
                if isinstance(target, tuple):
                    found[len(target)].add(target)
    return {length: targets.pop() for length, targets in found.items() if len(targets) == 1}


UNPACKED = unpacked_names()
# How many parts each place in an element had at first. Keeping to that gives every line the same fields.
SHAPES = {}


def parts(value):
    """Each with its name, if it has one. None for a single value."""
    if isinstance(value, (tuple, list)):
        return list(zip(getattr(value, "_fields", [None] * len(value)), value))
    if isinstance(value, complex):
        return [(None, value.real), (None, value.imag)]
    if isinstance(value, (enum.Enum, int)) or type(value).__module__ not in ("__main__", "types"):
        return None
    slots = [(name, getattr(value, name, None)) for name in getattr(value, "__slots__", ())]
    return slots + list(getattr(value, "__dict__", {}).items())


def stable_text(value):
    if isinstance(value, (set, frozenset, dict)):
        return repr(sorted(map(stable_text, value.items() if isinstance(value, dict) else value)))
    if isinstance(value, (tuple, list)):
        return repr([stable_text(item) for item in value])
    return repr(value) if isinstance(value, (int, float, complex, str, bytes, enum.Enum)) else ""


def number(value):
    if isinstance(value, enum.Enum):
        value = value.value
    if isinstance(value, str) and len(value) == 1:
        return ord(value)
    is_whole = hasattr(value, "__index__") or isinstance(value, float) and value.is_integer()
    if is_whole and abs(value) < 1 << 63:
        return int(value)
    text = stable_text(value)
    return binascii.crc32(text.encode()) >> 1 if text else -1


def shape(value, items):
    if items is None:
        return ONE_NUMBER
    if not isinstance(value, (tuple, list)) or hasattr(value, "_fields"):
        return len(items)
    if any(parts(item) for item in value):
        return LEFT_OUT
    if 2 <= len(items) <= MOST_ITEMS:
        return len(items)
    return LEFT_OUT if isinstance(value, list) else ONE_NUMBER


def flatten(items, names, place, fields):
    if not isinstance(names, tuple) or len(names) != len(items):
        names = [None] * len(items)
    for index, ((name, value), unpacked) in enumerate(zip(items, names)):
        inner, here, name = parts(value), (*place, index), name or unpacked
        # A field of the element's own class points to its parent.
        is_link = len(place) > 4 or type(value) is place[0] and not isinstance(value, (tuple, list))
        count = SHAPES.setdefault(here, LEFT_OUT if is_link and inner else shape(value, inner))
        if count == ONE_NUMBER:
            fields.append((name, number(value)))
        elif count != LEFT_OUT:
            if len(inner or ()) != count:
                inner = [(None, number(value))] * count
            flatten(inner, unpacked, here, fields)


def record(element):
    # A list of cells is a route, and its last cell is the state.
    if isinstance(element, list) and element and all(isinstance(item, (tuple, list)) for item in element):
        element = element[-1]
    items = list(element.items()) if isinstance(element, dict) else parts(element)
    items = [(None, element)] if items is None else items[:MOST_FIELDS]
    fields = []
    flatten(items, UNPACKED.get(len(items)), (type(element), len(items)), fields)
    return "".join(
        f" {name if isinstance(name, str) and name.isidentifier() else index}={value}"
        for index, (name, value) in enumerate(fields[:MOST_FIELDS])
    )
