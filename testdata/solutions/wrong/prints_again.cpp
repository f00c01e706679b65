// expect: wrong-answer extra-output
// Prints at the stop but only returns, so the callers go on and print again.
#include <cstdio>
int g[50][50], R[] = {-1, 0, 1, 0}, C[] = {0, 1, 0, -1};
void go(int r, int c, int d, int k) {
  g[r][c] = 2;
  for (int i = 3; i >= 0; i--) { int e = (d + i) % 4; if (!g[r + R[e]][c + C[e]]) go(r + R[e], c + C[e], e, k + 1); }
  if (g[r - R[d]][c - C[d]] == 1) printf("%d", k); else go(r - R[d], c - C[d], d, k);
}
int main() { int n, m, r, c, d; scanf("%d%d%d%d%d", &n, &m, &r, &c, &d);
  for (int i = 0; i < n; i++) for (int j = 0; j < m; j++) scanf("%d", &g[i][j]);
  go(r, c, d, 1); }
