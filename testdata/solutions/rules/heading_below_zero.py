# expect: runtime-error; breaks size
import sys
rows, cols, y, x, face, *flat = map(int, sys.stdin.read().split())
floor = [flat[i * cols:(i + 1) * cols] for i in range(rows)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
total = 0
while True:
    if floor[y][x] == 0:
        floor[y][x] = 2
        total += 1
    if all(floor[y + p][x + q] for p, q in STEP):
        p, q = STEP[face]
        if floor[y - p][x - q] == 1:
            break
        y, x = y - p, x - q
        continue
    p, q = STEP[(face - 1) % 4]
    if floor[y + p][x + q] == 0:
        y, x, face = y + p, x + q, face - 1  # BUG: not wrapped, on a move only
    else:
        face = (face - 1) % 4
print(total)
