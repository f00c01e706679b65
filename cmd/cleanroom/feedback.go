package main

import (
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
)

var notInAName = regexp.MustCompile(`[^\pL\pM\pN._-]+`)

func plainLetters(name string) []rune {
	return []rune(notInAName.ReplaceAllString(norm.NFC.String(name), "_"))
}

// pageNames returns the name of a file for each solution, made from its path.
func pageNames(solutions []submissions.Solution) (names []string) {
	taken := map[string]bool{}
	for _, s := range solutions {
		const longest = 60 // characters, of which a Korean one takes three bytes
		letters := plainLetters(s.Name)
		if len(letters) > longest { // whose it is must stay, or a late page could replace somebody else's
			student := plainLetters(s.Owner.Student + "_")
			student = student[:min(len(student), longest/2)]
			letters = append(student, letters[len(letters)-longest+len(student):]...)
		}
		stem := strings.TrimLeft(string(letters), "._-")
		name := stem
		for n := 2; name == "" || taken[strings.ToLower(name)]; n++ {
			name = fmt.Sprint(stem, "_", n)
		}
		taken[strings.ToLower(name)] = true
		names = append(names, name+".html")
	}
	return names
}
