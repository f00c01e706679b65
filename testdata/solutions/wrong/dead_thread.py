# expect: wrong-answer; breaks turn stop
import threading

n, m = map(int, input().split())
r, c, d = map(int, input().split())
grid = [input().split() for _ in range(n)]


def main():
    grid[r][c] = "clean"
    print(cleaned)


threading.Thread(target=main).start()
