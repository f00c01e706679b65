// expect: accepted
// Each call holds 4 KB, which needs the judge's large stack. A function with
// no return draws a warning, but is never called.
#include <iostream>
using namespace std;

int grid[50][50], dr[] = {-1, 0, 1, 0}, dc[] = {0, 1, 0, -1};

int show() { cerr << grid[1][1]; }

int go(int r, int c, int d, int turns) {
    volatile char ballast[4096];
    if (grid[r][c] == 1) return 0;
    ballast[0] = grid[r][c] == 0;
    grid[r][c] = 2;
    int left = (d + 3) % 4, rest;
    if (turns == 4) rest = go(r - dr[d], c - dc[d], d, 0);
    else if (grid[r + dr[left]][c + dc[left]] == 0) rest = go(r + dr[left], c + dc[left], left, 0);
    else rest = go(r, c, left, turns + 1);
    return rest + ballast[0];
}

int main() {
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) cin >> grid[i][j];
    cout << go(r, c, d, 0);
}
