// mend: flag-reset
#include <stdio.h>

int main(void) {
    int n, m, y, x, d, a[50][50], total = 1, turns = 0;
    int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    scanf("%d %d %d %d %d", &n, &m, &y, &x, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", &a[i / m][i % m]);
    for (a[y][x] = 2;;) {
        d = d ? d - 1 : 3;
        if (!a[y + dy[d]][x + dx[d]]) {
            a[y += dy[d]][x += dx[d]] = 2;
            total++;
        } else if (++turns == 4) {
            if (a[y -= dy[d]][x -= dx[d]] == 1) break;
            turns = 0;
        }
    }
    printf("%d\n", total);
}
