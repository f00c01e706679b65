/** Logs the subscripts of a watched Java program, as judge.Source describes. It follows the source, so it imports nothing. */
final class CleanroomWatch {
    private static java.io.OutputStream log;
    private static int left = java.lang.Integer.parseInt(java.lang.System.getenv("CLEANROOM_WATCH"));

    static int at(int site, int index) {
        if (left-- <= 0) java.lang.Runtime.getRuntime().halt(1);
        try {
            if (log == null) log = new java.io.FileOutputStream("cleanroom-watch.log");
            log.write(new java.lang.StringBuilder().append(site).append(' ').append(index).append('\n').toString().getBytes());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        return index;
    }
}
