// expect: memory-limit
#include <cstdio>
#include <vector>

int main() {
    std::vector<char> cells(700 << 20, 1);
    printf("%d\n", cells[getchar()] + 1);
}
