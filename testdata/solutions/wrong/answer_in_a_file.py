# expect: wrong-answer no-output
import sys

sys.stdout = open("answer.txt", "w")  # BUG
n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [input().split() for _ in range(n)]
STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]
while grid[r][c] != "1":
    grid[r][c] = "2"
    way = -1
    for _ in range(4):
        d = (d + 3) % 4
        if grid[r + STEP[d][0]][c + STEP[d][1]] == "0":
            way = 1
            break
    r, c = r + way * STEP[d][0], c + way * STEP[d][1]
print(sum(row.count("2") for row in grid))
