# expect: wrong-answer; breaks reverse
import sys
rows, cols, y, x, face, *flat = map(int, sys.stdin.read().split())
floor = [flat[i * cols:(i + 1) * cols] for i in range(rows)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
total = 0
while True:
    if floor[y][x] == 0:
        floor[y][x] = 2
        total += 1
    for _ in range(4):
        face = (face + 3) % 4
        p, q = STEP[face]
        if floor[y + p][x + q] == 0:
            y, x = y + p, x + q
            break
    else:
        if floor[y + p][x + q] == 1:  # BUG: the cell in front, not behind
            break
        y, x = y - p, x - q
print(total)
