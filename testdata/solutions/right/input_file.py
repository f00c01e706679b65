# expect: accepted with a warning
import sys

sys.stdin = open("../입력/14503.txt")
log = open("log.txt", "w")
n, m, r, c, d, *cells = map(int, sys.stdin.read().split())
step, at, clean = [-m, 1, m, -1], r * m + c, set()
while not cells[at]:
    clean.add(at)
    ways = [w for w in ((d - k) % 4 for k in (1, 2, 3, 4)) if not cells[at + step[w]] and at + step[w] not in clean]
    d = ways[0] if ways else d
    at += step[d] if ways else -step[d]
print(len(clean))
