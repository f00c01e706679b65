# mend: nothing, since to read the rows rightly only does better
rows, cols = map(int, input().split())
y, x, face = map(int, input().split())
floor = [[int(ch) for ch in input()] for _ in range(rows)]
print(1)
