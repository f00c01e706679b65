# expect: runtime-error absolute-path
import sys

# sys.stdin = open("/home/kim/old.txt")
sys.stdin = open("C:/Users/kim/Desktop/input.txt")
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]
count = 0
while a[r][c] != 1:
    count += a[r][c] == 0
    a[r][c] = 2
    for _ in range(4):
        d = (d + 3) % 4
        if a[r + dr[d]][c + dc[d]] == 0:
            r, c = r + dr[d], c + dc[d]
            break
    else:
        r, c = r - dr[d], c - dc[d]
print(count)
