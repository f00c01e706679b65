# expect: (time-limit|wrong-answer); breaks turn
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
cnt = 0
while True:
    if a[r][c] == 0:
        a[r][c] = 2
        cnt += 1
    dirty = False
    for i in range(4):
        if a[r + dr[i]][c + dc[i]] == 0:
            dirty = True
    if dirty:
        d = (d + 3) % 4
        if a[r + dr[d]][c + dc[d]] != 1:  # BUG: a clean cell will do
            r += dr[d]
            c += dc[d]
    else:
        if a[r - dr[d]][c - dc[d]] == 1:
            break
        r -= dr[d]
        c -= dc[d]
print(cnt)
