package main

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/check"
)

var notInAName = regexp.MustCompile(`[^\pL\pM\pN._-]+`)

// pageNames returns the name of a file for each solution, made from its path.
func pageNames(solutions []check.Solution) (names []string) {
	taken := map[string]bool{}
	for _, s := range solutions {
		const longest = 60 // characters, of which a Korean one takes three bytes
		letters := []rune(notInAName.ReplaceAllString(s.Name, "_"))
		stem := strings.TrimLeft(string(letters[max(0, len(letters)-longest):]), "._-")
		name := stem
		for n := 2; name == "" || taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprint(stem, "_", n)
		}
		taken[strings.ToLower(name)] = true
		names = append(names, name+".html")
	}
	return names
}
