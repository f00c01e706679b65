//go:build ignore

package main

import (
	"fmt"
	"os"
	"strconv"
)

var (
	cleanroomLog, _   = os.Create("cleanroom-watch.log")
	cleanroomBound, _ = os.ReadFile("cleanroom-watch.bound")
	cleanroomLeft, _  = strconv.Atoi(string(cleanroomBound))
)

// CleanroomAt logs a subscript of a watched Go program, as source.Compiled describes.
func CleanroomAt[T comparable](site int, key T) T {
	cleanroomLeft--
	if cleanroomLeft < 0 {
		os.Exit(1)
	}
	fmt.Fprintf(cleanroomLog, "%d %.40q\n", site, fmt.Sprint(key))
	return key
}
