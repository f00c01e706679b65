// expect: (wrong-answer|runtime-error|time-limit)( [a-z-]+)* undefined-behaviour(; breaks [a-z ]+)?
#include <stdio.h>

int a[50][50], dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int main(void) {
    int n, m, y, x, d, total = 0;
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    while (a[y][x] != 1) {
        if (a[y][x] == 0) a[y][x] = 2, total++;
        int step = -1;
        for (int k = 0; k < 4 && step < 0; k++) {
            d = (d - 1) % 4;
            if (a[y + dy[d]][x + dx[d]] == 0) step = 1;
        }
        y += step * dy[d];
        x += step * dx[d];
    }
    printf("%d\n", total);
}
