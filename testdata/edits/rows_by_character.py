# mend: rows-by-character recursion-limit answer-alone
rows, cols = map(int, input().split())
y, x, face = map(int, input().split())
floor = [[int(ch) for ch in input()] for _ in range(rows)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def walk(y, x, face):
    fresh, floor[y][x] = floor[y][x] == 0, 2
    for _ in range(4):
        face = (face + 3) % 4
        if floor[y + STEP[face][0]][x + STEP[face][1]] == 0:
            return fresh + walk(y + STEP[face][0], x + STEP[face][1], face)
    y, x = y - STEP[face][0], x - STEP[face][1]
    return fresh + (0 if floor[y][x] == 1 else walk(y, x, face))


print("cleaned:", walk(y, x, face))
