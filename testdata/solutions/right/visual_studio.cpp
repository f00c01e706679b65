// expect: accepted with 2 warnings
#include "pch.h"
#define _CRT_SECURE_NO_WARNINGS
#pragma warning(disable : 4996)
#include <cstdio>
#include <cstdlib>

int main() {
    freopen("input\\14503.txt", "r", stdin);
    int n = 0, m = 0, r = 0, c = 0, d = 0, cleaned = 1;
    static int cell[2500];
    scanf("%d%d%d%d%d", &n, &m, &r, &c, &d);
    for (int i = 0; i < n * m; i++) scanf("%d", cell + i);
    int step[] = {-m, 1, m, -1}, at = r * m + c;
    for (int misses = 0; m > 0 && cell[at] != 1;) {
        cell[at] = 2;
        d = (d + 3) & 3;
        if (cell[at + step[d]] == 0) at += step[d], cleaned++, misses = 0;
        else if (++misses == 4) at -= step[d], misses = 0;
    }
    printf("%d \r\n", cleaned);
    system("pause");
}
