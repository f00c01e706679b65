# expect: time-limit
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = 1
a[r][c] = 2
while True:
    turns = 0
    d = (d + 3) % 4
    if a[r + dr[d]][c + dc[d]] == 0:
        r, c, count = r + dr[d], c + dc[d], count + 1
        a[r][c] = 2
        continue
    turns += 1
    if turns == 4:
        r, c = r - dr[d], c - dc[d]
        if a[r][c] == 1:
            break
print(count)
