package fuzzing

import (
	"regexp"
	"slices"
	"strings"
)

// isChosen reports whether a pattern of -fuzz chooses a target, as package testing decides it.
// The pattern is a list of alternatives, and of each only what comes before a slash is about the target.
func isChosen(name, pattern string) bool {
	if pattern == "" {
		return false
	}
	return slices.ContainsFunc(split(pattern, '|'), func(alternative string) bool {
		ofTarget := split(alternative, '/')[0]
		matches, _ := regexp.MatchString(strings.ReplaceAll(ofTarget, " ", "_"), name)
		return matches
	})
}

// split cuts a regular expression at each separator that is not escaped, in a class or in a group.
func split(pattern string, separator rune) (parts []string) {
	start, classes, groups, isEscaped := 0, 0, 0, false
	for i, c := range pattern {
		switch {
		case isEscaped:
			isEscaped = false
		case c == '\\':
			isEscaped = true
		case c == '[':
			classes++
		case c == ']':
			classes = max(0, classes-1)
		case classes > 0:
		case c == '(':
			groups++
		case c == ')':
			groups--
		case c == separator && groups == 0:
			parts = append(parts, pattern[start:i])
			start = i + 1
		}
	}
	return append(parts, pattern[start:])
}
