// expect: wrong-answer start-not-counted; breaks count
package main

import (
	"bufio"
	"fmt"
	"image"
	"os"
)

func main() {
	in := bufio.NewReader(os.Stdin)
	var n, m, d int
	var at image.Point
	fmt.Fscan(in, &n, &m, &at.Y, &at.X, &d)
	cell := map[image.Point]int{}
	for i := range n * m {
		var v int
		fmt.Fscan(in, &v)
		cell[image.Pt(i%m, i/m)] = v
	}
	ahead, count := []image.Point{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}[d], 0
	for misses := 0; cell[at] != 1; {
		cell[at], ahead = 2, image.Pt(ahead.Y, -ahead.X)
		if cell[at.Add(ahead)] == 0 {
			at, count, misses = at.Add(ahead), count+1, 0
		} else if misses++; misses == 4 {
			at, misses = at.Sub(ahead), 0
		}
	}
	fmt.Println(count)
}
