// expect: wrong-answer looks-ahead-first; breaks turn
import kotlin.system.exitProcess

var count = 0

fun numbers() = readln().trim().split(" ").map { it.toInt() }

fun main() {
    val (n, _) = numbers()
    var (r, c, d) = numbers()
    val grid = Array(n) { numbers().toIntArray() }
    val dr = intArrayOf(-1, 0, 1, 0)
    val dc = intArrayOf(0, 1, 0, -1)
    while (grid[r][c] != 1) {
        if (grid[r][c] == 0) count++
        grid[r][c] = 2
        val way = (4 downTo 1).map { (d + it) % 4 }.firstOrNull { grid[r + dr[it]][c + dc[it]] == 0 }
        d = way ?: d
        r += if (way == null) -dr[d] else dr[d]
        c += if (way == null) -dc[d] else dc[d]
    }
    println(count)
    exitProcess(0)
}
