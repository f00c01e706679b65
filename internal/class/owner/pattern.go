package owner

import (
	"regexp"
	"strings"
)

// ReadBy takes each student from the first group that a pattern matches in a path, below the path that was named.
// Where a named path may itself be a student's, because it is a file, one of several or late, the pattern is
// then tried with the name of that in front. A path in which it finds nobody is nobody's.
func ReadBy(pattern *regexp.Regexp, paths []Path, late bool) Reading {
	reading, names, several := make(Reading, len(paths)), namesakes{}, severalWereNamed(paths)
	for _, start := range starts(paths) {
		below := start
		below.depth = min(start.Named, len(start.Names)-1)
		if late && !several {
			start.depth = start.Named - 1
		}
		if student, at := below.match(pattern); student != "" {
			if below.depth == below.Named { // so the named path is a class
				student = names.tellApart(student, below.Names[:below.Named])
			}
			reading[start.index] = at.owner(student, several)
		} else if student, at := start.match(pattern); student != "" {
			reading[start.index] = at.owner(student, several)
		} else if below.isLast() && below.Kind == EmptyFolder {
			reading[start.index] = below.owner(below.stem(), several)
		}
	}
	return reading
}

// rest returns the path from this place on. That of a folder ends with a slash.
func (p place) rest() string {
	rest := strings.Join(p.Names[p.depth:], "/")
	if p.Kind == EmptyFolder {
		return rest + "/"
	}
	return rest
}

// match returns the first group that a pattern matches in the rest of a path, and the place in whose name that ends.
func (p place) match(pattern *regexp.Regexp) (student string, at place) {
	rest := p.rest()
	bounds := pattern.FindStringSubmatchIndex(rest)
	for group := 2; group < len(bounds); group += 2 {
		if from, to := bounds[group], bounds[group+1]; from < to {
			p.depth += strings.Count(rest[:to-1], "/")
			return rest[from:to], p
		}
	}
	return "", p
}
