# mend: leave-after-move
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr = [-1, 0, 1, 0]
dc = [0, 1, 0, -1]
a[r][c] = 2
cnt = 1
while True:
    moved = False
    for _ in range(4):
        d = (d + 3) % 4
        nr, nc = r + dr[d], c + dc[d]
        if a[nr][nc] == 0:
            a[nr][nc] = 2
            cnt += 1
            r, c = nr, nc
            moved = True
    if not moved:
        if a[r - dr[d]][c - dc[d]] == 1:
            break
        r, c = r - dr[d], c - dc[d]
print(cnt)
