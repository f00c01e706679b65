// expect: accepted
// Its names are free with the judge's <iostream>, and taken with that of libc++.
#include <iostream>
using namespace std;

int floor[50][50], count;
bool visit[50][50];
const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};

int main() {
    int rows, cols, y, x, heading;
    cin >> rows >> cols >> y >> x >> heading;
    for (int i = 0; i < rows * cols; i++) cin >> floor[i / cols][i % cols];
    while (floor[y][x] == 0) {
        count += !visit[y][x];
        visit[y][x] = true;
        int way = -1;
        for (int turns = 0; turns < 4 && way < 0; turns++) {
            heading = (heading + 3) % 4;
            int i = y + down[heading], j = x + across[heading];
            if (floor[i][j] == 0 && !visit[i][j]) way = 1;
        }
        y += way * down[heading];
        x += way * across[heading];
    }
    cout << count << endl;
}
