# mend: step-sign
n, m = map(int, input().split())
r, c, d = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
DR, DC = (-1, 0, 1, 0), (0, 1, 0, -1)
k = 0
while g[r][c] != 1:
    if g[r][c] == 0:
        g[r][c] = 2
        k += 1
    for _ in range(4):
        d = (d + 3) % 4
        if g[r + DR[d]][c + DC[d]] == 0:
            r, c = r + DR[d], c + DC[d]
            break
    else:
        b = (d + 2) % 4
        r, c = r - DR[b], c - DC[b]  # BUG: negated twice
print(k)
