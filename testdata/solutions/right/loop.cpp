// expect: accepted
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, m, r, c, d;
    cin >> n >> m >> r >> c >> d;
    vector<int> cells(n * m);
    for (int &cell : cells) cin >> cell;
    array<int, 4> ways = {-m, -1, m, 1};  // ahead, left, behind, right
    rotate(ways.begin(), ways.begin() + (4 - d) % 4, ways.end());
    for (int at = r * m + c; cells[at] != 1;) {
        cells[at] = 2;
        if (all_of(ways.begin(), ways.end(), [&](int way) { return cells[at + way] != 0; })) {
            at += ways[2];
            continue;
        }
        rotate(ways.begin(), ways.begin() + 1, ways.end());
        if (cells[at + ways[0]] == 0) at += ways[0];
    }
    cout << count(cells.begin(), cells.end(), 2) << endl;
}
