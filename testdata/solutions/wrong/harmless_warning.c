// expect: (wrong-answer|runtime-error|time-limit)( [a-z-]+)* undefined-behaviour(; breaks [a-z ]+)?
// The compiler doubts left, which always gets a value. The fault is the table of three.
#include <stdio.h>

int a[50][50], dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0};

int turn(int d) {
    int left;
    if (d == 0) left = 3;
    else if (d == 1) left = 0;
    else if (d == 2) left = 1;
    else if (d == 3) left = 2;
    return left;
}

int main(void) {
    int n, m, y, x, d, total = 0;
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    for (int moves = 0; moves < 9999 && a[y][x] != 1; moves++) {
        if (a[y][x] == 0) a[y][x] = 2, total++;
        int step = -1;
        for (int k = 0; k < 4 && step < 0; k++) {
            d = turn(d);
            if (a[y + dy[d]][x + dx[d]] == 0) step = 1;
        }
        y += step * dy[d];
        x += step * dx[d];
    }
    printf("%d\n", total);
}
