// expect: (time-limit|memory-limit); breaks turn
#include <cstdio>
#include <deque>
struct Spot { int y, x, face; };
int floor_[50][50], done[50][50];
int main() {
    int rows, cols, total = 1;
    Spot s;
    scanf("%d %d %d %d %d", &rows, &cols, &s.y, &s.x, &s.face);
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++) scanf("%d", &floor_[i][j]);
    const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};
    std::deque<Spot> todo{s};
    done[s.y][s.x] = 1;
    for (; !todo.empty(); todo.pop_front()) {
        s = todo.front();
        for (int k = 0; k < 4; k++) {
            int f = (s.face + 3) % 4, a = s.y + dy[f], b = s.x + dx[f];
            if (a < 0 || b < 0 || a >= rows || b >= cols) continue;
            s = {a, b, f};  // with no test for a wall or a clean cell
            done[a][b] = 1;
            total++;
            todo.push_back(s);
        }
    }
    printf("%d\n", total);
}
