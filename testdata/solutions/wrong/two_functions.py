# expect: runtime-error recursion-depth
# Right logic, recursion through two functions, default recursion limit.
n, m = map(int, input().split())
r0, c0, d0 = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]
D = [(-1, 0), (0, 1), (1, 0), (0, -1)]

def wipe(r, c, d):
    g[r][c] = 2
    return 1 + look(r, c, d)

def look(r, c, d):
    while g[r][c] != 1:
        for _ in range(4):
            d = (d + 3) % 4
            if g[r + D[d][0]][c + D[d][1]] == 0:
                return wipe(r + D[d][0], c + D[d][1], d)
        r, c = r - D[d][0], c - D[d][1]
    return 0

print(wipe(r0, c0, d0))
