"""Runs programs one after another in one interpreter, each as if it had a process of its own."""

import ast
import atexit
import contextlib
import functools
import gc
import importlib
import json
import linecache
import os
import sys
import threading
import traceback
import types

# What judges offer beyond the standard library. Any other unknown name is the program's own slip.
PACKAGES = {"numpy", "scipy", "numba", "pandas", "networkx", "sympy", "sortedcontainers", "atcoder",
            "more_itertools", "bitarray", "__pypy__", "pypyjit"}
RECURSION_LIMIT = 1000

# For each module, its names as they were before any program could change them.
pristine = {}
streams = []


def run_at_once(thread):
    """There are no threads here. Contest programs start one only for its larger stack."""
    try:
        thread.run()
    except SystemExit:
        pass


threading.Thread.start = run_at_once
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0

# Nor are there limits to raise.
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1,
                      getrlimit=lambda kind: (-1, -1), setrlimit=lambda kind, limits: None)


def restore_modules():
    for module, names in pristine.items():
        current = vars(module)
        # A submodule that was imported since stays in its package.
        for name in current.keys() - names.keys():
            if not isinstance(current[name], types.ModuleType):
                del current[name]
        current.update(names)
    sys.modules.update(imported)
    sys.setrecursionlimit(RECURSION_LIMIT)


def remember_modules():
    imported.update(sys.modules)
    for module in imported.values():
        if type(module) is types.ModuleType and module not in pristine:
            pristine[module] = dict(vars(module))


def imports_in(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from ((alias.name, node) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module, node


def refusal(line, column, message, **more):
    diagnostic = {"line": line or 0, "column": column or 0, "severity": "error", "message": message}
    return json.dumps({"diagnostics": [diagnostic], **more})


@functools.lru_cache(maxsize=1)
def prepare(files):
    """Finds what keeps the program from starting, and imports what it will need."""
    restore_modules()
    files = json.loads(files)
    try:
        compile(files["main.py"], "main.py", "exec")
    except SyntaxError as error:
        return refusal(error.lineno, error.offset, f"{type(error).__name__}: {error.msg}")
    # An import inside `try` may have a fallback.
    for name, node in imports_in(ast.parse(files["main.py"]).body):
        if name.partition(".")[0] in PACKAGES:
            return refusal(node.lineno, 1, f"No module named '{name}'", limitation="python-package")
    for text in files.values():
        for name, _ in imports_in(ast.walk(ast.parse(text))):
            if name.partition(".")[0] in sys.stdlib_module_names:
                with contextlib.suppress(ImportError):
                    importlib.import_module(name)
    remember_modules()
    return json.dumps({"diagnostics": []})


@functools.lru_cache(maxsize=1)
def compiled(text):
    return compile(text, "run.py", "exec")


def reset(files, text):
    """Undoes the last run, and lays out the next one's files and streams."""
    global entry
    for stream in streams:
        with contextlib.suppress(OSError, ValueError):
            stream.close()
    atexit._clear()
    restore_modules()
    linecache.clearcache()
    gc.enable()
    gc.collect()
    files = json.loads(files)
    entry = compiled(files["run.py"])
    os.chdir(home)
    for name in filter(os.path.isfile, os.listdir()):
        os.remove(name)
    for name, contents in {**files, "/tmp/stdin": text}.items():
        with open(name, "wb") as file:
            file.write(contents.encode())
    # Real descriptors, for `open(0)` and `os.read(0, os.fstat(0).st_size)`.
    for number, path in enumerate(["/tmp/stdin", "/dev/stdout", "/dev/stderr"]):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    streams[:] = (
        open(0, encoding="utf-8", closefd=False),
        open(1, "w", encoding="utf-8", closefd=False),
        open(2, "w", buffering=1, encoding="utf-8", errors="backslashreplace", closefd=False),
    )
    sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__ = streams
    sys.argv = ["run.py"]


def status_of(code):
    if code is None or isinstance(code, int):
        return int(code or 0) & 255
    print(code, file=sys.stderr)
    return 1


def execute(is_traced):
    """Returns the exit status, or the cause of an abort."""
    os.environ.pop("APPLESE_TRACE", None)
    if is_traced:
        os.environ["APPLESE_TRACE"] = "1"
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.join(home, "run.py")
    try:
        exec(entry, vars(main))
        status = 0
    except SystemExit as stop:
        status = status_of(stop.code)
    except Exception as error:
        traceback.print_exception(type(error), error, error.__traceback__.tb_next)
        status = "out of memory" if isinstance(error, MemoryError) else 1
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, *streams[1:]):
        with contextlib.suppress(OSError, ValueError, AttributeError):
            stream.flush()
    # Files that the program left open are flushed as they are freed.
    vars(sys.modules["__main__"]).clear()
    vars(main).clear()
    gc.collect()
    return status


home = os.getcwd()
imported = {}
remember_modules()
# Collections then skip the interpreter's own objects.
gc.freeze()
