# expect: runtime-error dies-reading
for case in range(int(input())):  # BUG: the judge gives one room, with no count before it
    n, m = map(int, input().split())
    print("#%d" % (case + 1), n * m)
