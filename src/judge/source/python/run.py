"""Runs main.py as a judge would. One interpreter may do so many times, so nothing is left changed."""

import builtins
import os
import sys

SCRIPTS = ["main.py"]
Module = type(sys)


def compiled(name):
    with open(name, encoding="utf-8") as file:
        return compile(file.read(), name, "exec", dont_inherit=True)


def print_traceback(error):
    import traceback

    def keep_own_frames(report):
        if report:
            report.stack[:] = [frame for frame in report.stack if frame.filename == "main.py"]
            keep_own_frames(report.__cause__)
            keep_own_frames(report.__context__)

    report = traceback.TracebackException.from_exception(error)
    keep_own_frames(report)
    sys.__stderr__.write("".join(report.format()))


class Run:
    def __init__(self):
        self.has_failed = False
        self.threads = []
        self.at_exit = []
        # For a module's name, a function that gives the members which the program sees changed.
        self.changes = {"threading": self.threading, "atexit": self.atexit, "os": self.os}
        self.modules = {}

    def guarded(self, work):
        try:
            work()
        except Exception as error:
            self.has_failed = True
            print_traceback(error)

    def import_module(self, *arguments, **options):
        real = __import__(*arguments, **options)
        name = real.__name__
        if name in self.changes and name not in self.modules:
            self.modules[name] = copy = Module(name)
            vars(copy).update(vars(real), **self.changes[name](real))
            copy.__getattr__ = lambda member: getattr(real, member)
        return self.modules.get(name, real)

    def threading(self, real):
        run = self
        has_threads = sys.platform != "emscripten"

        class Thread(real.Thread):
            def start(self):
                work = self.run
                self.run = lambda: run.guarded(work)
                if has_threads:
                    run.threads.append(self)
                    return super().start()
                self.join = lambda timeout=None: None
                try:
                    self.run()
                except SystemExit:
                    pass

        return {"Thread": Thread, "stack_size": real.stack_size if has_threads else lambda size=0: 0}

    def atexit(self, real):
        def register(work, *arguments, **options):
            self.at_exit.append(lambda: work(*arguments, **options))
            return work

        return {"register": register}

    def os(self, real):
        return {"_exit": sys.exit} if sys.platform == "emscripten" else {}

    def open(self, file, *arguments, **options):
        if file in (0, 1, 2):
            options["closefd"] = False
        return open(file, *arguments, **options)

    def scripts(self, names):
        # `exit` would close standard input.
        own = {"__import__": self.import_module, "open": self.open, "exit": sys.exit, "quit": sys.exit}
        names.update(__builtins__={**vars(builtins), **own}, __file__="main.py")
        for script in [compiled(name) for name in SCRIPTS]:
            exec(script, names)

    def finish(self):
        for thread in self.threads:
            if not thread.daemon:
                thread.join()
        while self.at_exit:
            self.guarded(self.at_exit.pop())


def main():
    run, program = Run(), Module("__main__")
    if os.environ.get("APPLESE_TRACE") == "1" and os.path.exists("applese_trace.py"):
        tracer = {"__name__": "applese_trace"}
        exec(compiled("applese_trace.py"), tracer)
        run.changes.update(tracer["CHANGES"])
    streams, depth, outer = (sys.stdin, sys.stdout, sys.stderr), sys.getrecursionlimit(), sys.modules["__main__"]
    sys.modules["__main__"] = program
    try:
        run.guarded(lambda: run.scripts(vars(program)))
    finally:
        run.finish()
        # The program may have put a buffer of its own in place of standard output.
        if not getattr(sys.stdout, "closed", False):
            run.guarded(sys.stdout.flush)
        # Files that it left open are written out as they are freed.
        vars(program).clear()
        sys.modules["__main__"] = outer
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.setrecursionlimit(depth)
    if run.has_failed:
        sys.exit(1)


main()
