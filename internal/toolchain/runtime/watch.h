/* Logs the subscripts of a watched C or C++ program, as judge.Source describes. */
#include <stdio.h>
#include <stdlib.h>

static void cleanroom_log(int site, long a, long b, int pair) {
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

#ifdef __cplusplus
template <class T> auto cleanroom_key(int site, const T &key, int) -> decltype((void)static_cast<long>(key)) {
    cleanroom_log(site, static_cast<long>(key), 0, 0);
}
template <class T> auto cleanroom_key(int site, const T &key, long) -> decltype((void)(long(key.first) + long(key.second))) {
    cleanroom_log(site, long(key.first), long(key.second), 1);
}
template <class T> void cleanroom_key(int, const T &, ...) {}

template <class T> T cleanroom_at(int site, T key) {
    cleanroom_key(site, key, 0);
    return key;
}
#else
static long cleanroom_at(int site, long index) {
    cleanroom_log(site, index, 0, 0);
    return index;
}
#endif
