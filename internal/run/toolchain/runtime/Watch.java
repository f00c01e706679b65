/** Logs the subscripts of a watched Java program, as source.Compiled describes. It follows the source, so it imports nothing. */
final class CleanroomWatch {
    private static java.io.OutputStream log;
    private static int left;

    static int at(int site, int index) {
        try {
            if (log == null) {
                byte[] bound = java.nio.file.Files.readAllBytes(java.nio.file.Paths.get("cleanroom-watch.bound"));
                left = java.lang.Integer.parseInt(new java.lang.String(bound));
                log = new java.io.FileOutputStream("cleanroom-watch.log");
            }
            if (left-- <= 0) java.lang.System.exit(1);
            log.write(new java.lang.StringBuilder().append(site).append(' ').append(index).append('\n').toString().getBytes());
        } catch (java.io.IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
        return index;
    }
}
