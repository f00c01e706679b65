// mend: n-for-m direction-table debug-prints
#include <iostream>
using namespace std;

int n, m, board[50][50];
int dy[4] = {-1, 1, 0, 0};
int dx[4] = {0, 0, -1, 1};

int main() {
	int y, x, d, total = 0;
	cin >> n >> m >> y >> x >> d;
	for (int i = 0; i < n; i++)
		for (int j = 0; j < m; j++) cin >> board[i][j];
	while (board[y][x] != 1) {
		if (board[y][x] == 0) total++;
		board[y][x] = 2;
		bool moved = false;
		for (int i = 0; i < 4; i++) {
			d = (d + 3) % 4;
			int ny = y + dy[d], nx = x + dx[d];
			if (ny < n && nx < n && board[ny][nx] == 0) {
				y = ny;
				x = nx;
				moved = true;
				break;
			}
		}
		if (!moved) {
			y -= dy[d];
			x -= dx[d];
		}
	}
	cout << "stopped at " << y << ' ' << x << endl;
	cout << total << endl;
}
