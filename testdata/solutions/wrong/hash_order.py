# expect: (wrong-answer|runtime-error) flaky
n, m = map(int, input().split())
r, c, d = map(int, input().split())
pos = dict(zip({"y", "x"}, (r, c)))  # bug: a set has no order
r, c = pos["y"], pos["x"]
grid = [input().split() for _ in range(n)]

STEP = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # north, east, south, west

cleaned = 0
while grid[r][c] != "1":
    if grid[r][c] == "0":
        grid[r][c] = "clean"
        cleaned += 1
    if "0" in (grid[r - 1][c], grid[r + 1][c], grid[r][c - 1], grid[r][c + 1]):
        d = (d - 1) % 4
        dr, dc = STEP[d]
        if grid[r + dr][c + dc] == "0":
            r, c = r + dr, c + dc
    else:
        dr, dc = STEP[d]
        r, c = r - dr, c - dc
print(cleaned)
