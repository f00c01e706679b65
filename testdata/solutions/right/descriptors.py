# expect: accepted
# It reads open(0), and leaves open(1) for the interpreter to flush.
n, m, r, c, d, *cells = map(int, open(0).read().split())
step, at, clean = [-m, 1, m, -1], r * m + c, set()
while not cells[at]:
    clean.add(at)
    ways = [w for w in ((d - k) % 4 for k in (1, 2, 3, 4)) if not cells[at + step[w]] and at + step[w] not in clean]
    d = ways[0] if ways else d
    at += step[d] if ways else -step[d]
out = open(1, "w")
out.write(str(len(clean)))
