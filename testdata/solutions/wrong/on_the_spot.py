# expect: time-limit reverses-on-the-spot; breaks reverse
import sys
input = sys.stdin.readline
n, m = map(int, input().split())
r, c, d = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
dx = [-1, 0, 1, 0]
dy = [0, 1, 0, -1]
cnt = 0
while True:
    if board[r][c] == 0:
        board[r][c] = 2
        cnt += 1
    for _ in range(4):
        d = (d + 3) % 4
        nx, ny = r + dx[d], c + dy[d]
        if board[nx][ny] == 0:
            r, c = nx, ny
            break
    else:
        nx, ny = r - dx[d], c - dy[d]
        if board[nx][ny] == 1:
            break
print(cnt)
