# expect: accepted
# A thread that nobody joins does the work, and atexit prints.
import atexit
import sys
import threading

sys.setrecursionlimit(10**6)
threading.stack_size(64 << 20)
n, m, r, c, d, *cells = map(int, sys.stdin.buffer.read().split())


def visit(at, d):
    cells[at] = 2
    for _ in range(4):
        d = (d + 3) % 4
        step = (-m, 1, m, -1)[d]
        if cells[at + step] == 0:
            return visit(at + step, d)
    if cells[at - step] != 1:
        visit(at - step, d)


atexit.register(lambda: print(cells.count(2)))
threading.Thread(target=visit, args=(r * m + c, d)).start()
