// expect: (runtime-error|time-limit) missing-return
#include <cstdio>

int n, m, at, d, cell[2500], cleaned;

int load() {
    int r, c;
    scanf("%d%d%d%d%d", &n, &m, &r, &c, &d);
    at = r * m + c;
    for (int i = 0; i < n * m; i++) scanf("%d", cell + i);
}

int main() {
    load();
    int step[] = {-m, 1, m, -1};
    for (int misses = 0; cell[at] != 1;) {
        cleaned += cell[at] == 0;
        cell[at] = 2;
        d = (d + 3) & 3;
        if (cell[at + step[d]] == 0) at += step[d], misses = 0;
        else if (++misses == 4) at -= step[d], misses = 0;
    }
    printf("%d\n", cleaned);
}
