# expect: wrong-answer; breaks turn reverse
import sys
rows, cols, y, x, face, *flat = map(int, sys.stdin.read().split())
floor = [flat[i * cols:(i + 1) * cols] for i in range(rows)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
floor[y][x] = 2
total = 1
while True:
    for k in range(4):
        p, q = STEP[face]
        if floor[y + p][x + q] == 0:
            y, x = y + p, x + q
            floor[y][x] = 2
            total += 1
            break
        if k == 3 and floor[y + p][x + q] == 1:  # BUG 2: reverses only if the last cell tried is a wall
            if floor[y - p][x - q] == 1:
                sys.exit(print(total))
            y, x = y - p, x - q
        else:
            face = (face + 3) % 4  # BUG 1: turns after it looks, and not before
