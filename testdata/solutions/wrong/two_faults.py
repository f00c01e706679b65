# expect: wrong-answer turns-right counts-clean-again; breaks turn count
n, m = map(int, input().split())
y, x, way = map(int, input().split())
wall = [[v == "1" for v in input().split()] for _ in range(n)]
moves = {0: (-1, 0), 1: (0, 1), 2: (1, 0), 3: (0, -1)}
steps, seen = 0, set()
while not wall[y][x]:
    steps += 1
    seen.add((y, x))
    for _ in moves:
        way = (way + 1) % 4
        ny, nx = y + moves[way][0], x + moves[way][1]
        if not wall[ny][nx] and (ny, nx) not in seen:
            y, x = ny, nx
            break
    else:
        y, x = y - moves[way][0], x - moves[way][1]
print(steps)
