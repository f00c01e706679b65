"""Runs a Python program once for each request, in a fork of a started interpreter.

The protocol is described at sandbox.Command. The child has to be what
`python3 FILE` would be, down to the number of frames that it may recurse.
"""

import atexit
import gc
import os
import sys

REQUEST, ANSWER = 3, 4

# Importing these has no effect that a program could notice.
PRELOAD = set("array bisect collections copy dataclasses enum functools heapq itertools math "
              "operator pprint queue re string threading time typing".split())

DEPTH_PROBE = """
def deepest(n):
    try:
        return deepest(n + 1)
    except RecursionError:
        return n
depth = deepest(0)
"""


def deepest(n):
    try:
        return deepest(n + 1)
    except RecursionError:
        return n


def last_frames(traceback):
    """Cuts a traceback short: a deep one takes longer to print than the program to run."""
    frames = [traceback]
    while frames[-1] and frames[-1].tb_next:
        frames.append(frames[-1].tb_next)
    return frames[-8:][0]


def run(code, scope):
    """Runs code as the interpreter runs a script, and returns the exit status."""
    try:
        exec(code, scope)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 255
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        sys.excepthook(type(error), error, error.with_traceback(last_frames(error.__traceback__.tb_next)).__traceback__)
        return 1
    return 0


def finish(scope, status):
    """Does what can print when the interpreter exits, and skips the rest."""
    try:
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        flush()
        scope.clear()  # which closes, and so flushes, what open(1) returned
        gc.collect()
        flush()
    except BaseException:
        status = 120
    os._exit(status)


def flush():
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def hide_frames(frames):
    """Makes up for the frames that this host has on the stack."""
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    most = 2**31 - 1
    sys.getrecursionlimit = lambda: get_limit() - frames
    sys.setrecursionlimit = lambda n: set_limit(n + frames if 0 < n <= most - frames else n)
    set_limit(get_limit() + frames)


def serve():
    """Returns in each child, and never in the parent."""
    gc.collect()
    gc.freeze()  # or each child's collector would copy the parent's pages
    os.write(ANSWER, b"\0\1")
    while os.read(REQUEST, 1):
        child = os.fork()
        if child == 0:
            os.close(REQUEST)
            os.close(ANSWER)
            return
        status = os.waitpid(child, 0)[1]
        code = 128 + os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        os.write(ANSWER, bytes([code, 1]))
    os._exit(0)


path = os.path.abspath(sys.argv[1])
sys.argv, sys.path[0] = sys.argv[1:], os.path.dirname(path)
with open(path, "rb") as source:
    program = compile(source.read(), path, "exec", dont_inherit=True)
for name in PRELOAD.intersection(program.co_names):
    __import__(name)

probe = {}
run(compile(DEPTH_PROBE, "", "exec"), probe)
hide_frames(deepest(0) - probe["depth"])

host, main = sys.modules["__main__"], type(sys)("__main__")
main.__file__, main.__builtins__, main.__annotations__ = path, __builtins__, {}
sys.modules["__main__"] = main

serve()
finish(vars(main), run(program, vars(main)))
