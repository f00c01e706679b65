// Runs one of many drafts of a C++ program, as drafts.go describes. It declares nothing that a draft might.
typedef void (*cleanroom_main)(int, char **);
static cleanroom_main cleanroom_drafts[1000];
static long cleanroom_left;

static inline void cleanroom_tick() {
    if (cleanroom_left-- <= 0) __builtin_trap();
}

int main(int argc, char **argv) {
    int number, area;
    FILE *choice = fopen("cleanroom-draft", "r");
    fscanf(choice, "%d %d", &number, &area);
    cleanroom_left = 40000 + 10 * area * area; // enough to search the room at each step
    cleanroom_drafts[number](argc, argv);
}
