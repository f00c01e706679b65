# expect: runtime-error recursion-depth; breaks size
n, m = map(int, input().split())
r, c, d = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
dr, dc = [-1, 0, 1, 0], [0, 1, 0, -1]


def visit(r, c, d):
    a[r][c] = 2
    for _ in range(4):
        d = (d + 3) % 4
        if a[r + dr[d]][c + dc[d]] == 0:
            return visit(r + dr[d], c + dc[d], d)
    if a[r - dr[d]][c - dc[d]] != 1:
        visit(r - dr[d], c - dc[d], d)


visit(r, c, d)
print(sum(row.count(2) for row in a))
