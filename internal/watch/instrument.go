package watch

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/judge"
)

// A site is a place in a source that may touch a cell.
type site struct {
	table  string // the array or set, by name
	line   int
	writes bool
	keys   []span // one for a flat array or a set, and two for a grid
}

// A span is a part of a source.
type span struct{ start, end int }

func (s span) in(text string) string { return text[s.start:s.end] }

// instrument returns the source with each key of each site passed through the
// logger. Key k of site i has the number 2i+k, and no line moves.
func instrument(src *judge.Source, sites []site) string {
	type insertion struct {
		at   int
		text string
	}
	var all []insertion
	for i, s := range sites {
		for k, key := range s.keys {
			all = append(all, insertion{key.start, fmt.Sprintf("%s(%d,(", src.Logger, 2*i+k)}, insertion{key.end, "))"})
		}
	}
	slices.SortStableFunc(all, func(a, b insertion) int { return cmp.Compare(a.at, b.at) })
	var b strings.Builder
	done := 0
	for _, in := range all {
		b.WriteString(src.Text[done:in.at] + in.text)
		done = in.at
	}
	return b.String() + src.Text[done:]
}

// findSites needs no parser: with comments and strings blanked, brackets match.
func findSites(src *judge.Source) []site {
	sites := subscripts(src)
	if src.Sets {
		sites = append(sites, memberships(src.Code)...)
	}
	// A flat array that is never written is a table of directions, or the like.
	written := map[string]bool{}
	for _, s := range sites {
		written[s.table] = written[s.table] || s.writes && len(s.keys) == 1
	}
	return slices.DeleteFunc(sites, func(s site) bool { return len(s.keys) == 1 && !written[s.table] })
}

const name = `[\pL_$][\pL\pN_$]*`

var (
	subscripted = regexp.MustCompile(`(` + name + `)[ \t]*\[`)
	// notAKey is a constant, a slice, a range or a list of initialisers.
	notAKey    = regexp.MustCompile(`^\s*(-?\s*\d*\s*$|[{*])|\.\.|^[^?:]*:([^:]|$)`)
	assigned   = regexp.MustCompile(`^((?:\.\w+)*)\s*(?:[-+*|^]?=[^=>]|\+\+|--)`)
	oneOfMany  = regexp.MustCompile(`^(?:[ \t]*,[ \t]*[\w.]+(?:\[[^\]\n]*\])*)+[ \t]*=[^=>]`)
	increments = regexp.MustCompile(`(\+\+|--)$`)
	typeName   = regexp.MustCompile(`^\pL`) // straight after the brackets, as in Go's [n][m]int
	keywords   = strings.Fields("and assert auto case const do else if in is let mut not of or return throw typeof var while yield")
)

func subscripts(src *judge.Source) (sites []site) {
	code := src.Code
	for _, m := range subscripted.FindAllStringSubmatchIndex(code, -1) {
		keys, end := brackets(code, m[1]-1)
		table, before, after := code[m[2]:m[3]], code[:m[0]], code[end:]
		keys = keys[:min(len(keys), 2)]
		if len(keys) == 0 || slices.Contains(keywords, table) || typeName.MatchString(after) || src.Declares && declares(before) ||
			slices.ContainsFunc(keys, func(key span) bool { return notAKey.MatchString(key.in(code)) }) {
			continue
		}
		s := site{table: table, line: judge.LineAt(code, m[0]), keys: keys}
		if field := assigned.FindStringSubmatch(after); field != nil {
			s.table, s.writes = table+field[1], true
		} else {
			s.writes = !src.Declares && oneOfMany.MatchString(after) || increments.MatchString(before[max(0, len(before)-2):])
		}
		sites = append(sites, s)
	}
	return sites
}

// brackets returns what each of a run of square brackets holds, and where the run ends.
func brackets(code string, at int) (held []span, end int) {
	for end = at; at < len(code) && code[at] == '['; {
		closer := closing(code, at)
		if closer < 0 {
			return nil, end
		}
		held, end = append(held, span{at + 1, closer}), closer+1
		at = len(code) - len(strings.TrimLeft(code[end:], " \t"))
	}
	return held, end
}

// closing returns the place of the bracket that closes the one given, or -1.
func closing(code string, open int) int {
	depth := 0
	for i := open; i < len(code); i++ {
		switch code[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

var (
	lastWord = regexp.MustCompile(`(` + name + `)\s+$`)
	// declaration is a type, and perhaps other variables of it. After "= {…}" only a comma is left.
	declaration = regexp.MustCompile(`^\s*(?:(?:([\w:]+)(?:\s*<[\w\s:,<>*]*>\s*|\s+|\s*\*+\s*))+(?:\w[^;]*,[\s*]*)?|,(?:[^;]*,)?[\s*]*)$`)
)

// declares reports whether a name that follows this code is being declared, in C or Java.
func declares(before string) bool {
	start, depth := len(before), 0
	for ; start > 0 && !strings.ContainsRune(";{}", rune(before[start-1])); start-- {
		if c := before[start-1]; c == ')' || c == ']' {
			depth++
		} else if c == '(' || c == '[' {
			if depth--; depth < 0 {
				break
			}
		}
	}
	statement := before[start:]
	if directive := strings.LastIndexByte(statement, '#'); directive >= 0 {
		if _, next, ended := strings.Cut(statement[directive:], "\n"); ended {
			statement = next
		}
	}
	if m := lastWord.FindStringSubmatch(statement); m != nil {
		return !slices.Contains(keywords, m[1]) || m[1] == "auto" || m[1] == "const"
	}
	m := declaration.FindStringSubmatch(statement)
	return m != nil && (!slices.Contains(keywords, m[1]) || m[1] == "auto")
}

var (
	setCall  = regexp.MustCompile(`(` + name + `)\.(add|append|has)\(`)
	pairTest = regexp.MustCompile(`(\bfor\s*)?([(\[](?:[^()\[\],]|\[[^\[\]]*\])+,(?:[^()\[\],]|\[[^\[\]]*\])+[)\]])\s*(?:not\s+)?in\s+(?:\w+\.)*(` + name + `)`)
)

// memberships finds what is put in a set, or in a list that serves as one, and what is sought there.
func memberships(code string) (sites []site) {
	sought := map[string]bool{}
	for _, m := range pairTest.FindAllStringSubmatchIndex(code, -1) {
		before := code[:m[4]]
		if isCall := strings.TrimRight(before, " \t\r\n(,=[") == before; m[2] < 0 && !isCall {
			sought[code[m[6]:m[7]]] = true
			sites = append(sites, site{table: code[m[6]:m[7]], line: judge.LineAt(code, m[4]), keys: []span{{m[4], m[5]}}})
		}
	}
	for _, m := range setCall.FindAllStringSubmatchIndex(code, -1) {
		table, method, closer := code[m[2]:m[3]], code[m[4]:m[5]], closing(code, m[1]-1)
		if closer > m[1] && (method != "append" || sought[table]) {
			sites = append(sites, site{table: table, line: judge.LineAt(code, m[0]), writes: method != "has", keys: []span{{m[1], closer}}})
		}
	}
	return sites
}
