/** Logs the subscripts of a watched Kotlin program, as source.Compiled describes. It follows the source, so it imports nothing. */
object CleanroomWatch {
    val log = java.io.FileOutputStream("cleanroom-watch.log")
    var left = java.io.File("cleanroom-watch.bound").readText().toInt()
}

fun <T> cleanroomAt(site: Int, key: T): T {
    if (CleanroomWatch.left-- <= 0) java.lang.System.exit(1)
    CleanroomWatch.log.write("$site ${key.toString().take(40).replace('\n', ' ')}\n".toByteArray())
    return key
}
