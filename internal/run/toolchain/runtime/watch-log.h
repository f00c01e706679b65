/* Writes the log for watch.h. It is compiled apart from the program, as C or as C++. */
#include <stdio.h>
#include <stdlib.h>

void cleanroom_log(int site, long a, long b, int pair) {
    static FILE *file;
    static long left;
    if (!file) {
        FILE *bound = fopen("cleanroom-watch.bound", "r");
        if (!bound || fscanf(bound, "%ld", &left) != 1) _Exit(1);
        file = fopen("cleanroom-watch.log", "w");
    }
    if (!file || left-- <= 0) _Exit(1);
    fprintf(file, pair ? "%d %ld %ld\n" : "%d %ld\n", site, a, b);
    fflush(file); /* the next access may be the last */
}
