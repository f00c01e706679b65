# expect: accepted
# It ends by exit(), and fails unless it has exactly the frames that a fresh interpreter gives.
import sys


def frames(n):
    try:
        return frames(n + 1)
    except RecursionError:
        return n


assert sys.getrecursionlimit() == 1000 and frames(2) == 1000 and __name__ == "__main__"
sys.setrecursionlimit(1234)
assert frames(2) == 1234

n, m = map(int, input().split())
r, c, d = map(int, input().split())
cell = {complex(i, j): v for i in range(n) for j, v in enumerate(input().split())}
at, ahead, count = complex(r, c), [-1, 1j, 1, -1j][d], 0
while True:
    count += cell[at] == "0"
    cell[at] = "clean"
    print(at, file=sys.stderr) if count == 1 else None
    for _ in range(4):
        ahead *= 1j
        if cell[at + ahead] == "0":
            at += ahead
            break
    else:
        at -= ahead
        if cell[at] == "1":
            print(count)
            exit()
