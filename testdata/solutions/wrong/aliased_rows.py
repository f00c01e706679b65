# expect: wrong-answer aliased-rows extra-output; breaks turn count
n, m = map(int, input().split())
r, c, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
visited = [[False] * m] * n  # BUG
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
visited[r][c] = True
cnt = 1
while True:
    print(r, c, d)
    for _ in range(4):
        d = (d + 3) % 4
        nx, ny = r + dx[d], c + dy[d]
        if board[nx][ny] == 0 and not visited[nx][ny]:
            visited[nx][ny] = True
            cnt += 1
            r, c = nx, ny
            break
    else:
        r, c = r - dx[d], c - dy[d]
        if board[r][c] == 1:
            break
print(cnt)
