/* Logs the subscripts of a watched C or C++ program, as source.Compiled describes. */
/* It includes nothing, since a program may have its own use for a name such as select. */
void cleanroom_log(int site, long a, long b, int pair);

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
