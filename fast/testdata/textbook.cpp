// The baseline for the engine's benchmark: the loop that a textbook solution
// runs, timed in process.
//
// Standard input holds the number of rooms, the rooms, and then one word for
// each pass wanted. A pass prints its nanoseconds and the sum of its answers.
#include <chrono>
#include <cstdio>
#include <cstring>
#include <vector>

// Cells are bytes rather than the usual ints, which spares the baseline some copying.
struct Room {
    int n, m, r, c, d;
    char cells[50][50];
};

static const int dr[4] = {-1, 0, 1, 0};
static const int dc[4] = {0, 1, 0, -1};

static int count(const Room& room) {
    char a[50][50];
    std::memcpy(a, room.cells, sizeof a);
    int r = room.r, c = room.c, d = room.d, cleaned = 0;
    while (true) {
        if (a[r][c] == 0) {
            a[r][c] = 2;
            cleaned++;
        }
        bool moved = false;
        for (int i = 0; i < 4; i++) {
            d = (d + 3) % 4;
            if (a[r + dr[d]][c + dc[d]] == 0) {
                r += dr[d];
                c += dc[d];
                moved = true;
                break;
            }
        }
        if (moved) continue;
        r -= dr[d];
        c -= dc[d];
        if (a[r][c] == 1) return cleaned;
    }
}

static int next() {
    int n = 0;
    return std::scanf("%d", &n) == 1 ? n : 0;
}

int main() {
    std::vector<Room> rooms(next());
    for (Room& room : rooms) {
        for (int* field : {&room.n, &room.m, &room.r, &room.c, &room.d}) *field = next();
        for (int r = 0; r < room.n; r++)
            for (int c = 0; c < room.m; c++) room.cells[r][c] = next();
    }
    for (char word[8]; std::scanf("%7s", word) == 1;) {
        auto start = std::chrono::steady_clock::now();
        long long sum = 0;
        for (const Room& room : rooms) sum += count(room);
        std::chrono::nanoseconds took = std::chrono::steady_clock::now() - start;
        std::printf("%lld %lld\n", static_cast<long long>(took.count()), sum);
        std::fflush(stdout);
    }
}
