package watch

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
)

// An access is one use of a site, with its keys as the program had them.
type access struct {
	site int
	key  key
}

// A key is a pair of numbers, or one for a flat array.
type key struct {
	a, b int
	flat bool
}

// An entry of a log is an access, or else the test of a condition.
type entry struct {
	access
	test int // its line, or 0
	held bool
}

// entries reads a log, in which the two keys of a grid's site may come in either order.
func entries(log string, sites []site) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		type half struct{ id, value int }
		waiting := map[int]half{}
		var numbers []int
		for line := range strings.Lines(log) {
			numbers = appendNumbers(numbers[:0], line)
			if len(numbers) < 2 || numbers[0] < 0 || !strings.HasSuffix(line, "\n") {
				continue
			}
			id, i, value := numbers[0], numbers[0]/2, numbers[1]
			e := entry{access: access{site: i}}
			switch other, paired := waiting[i]; {
			case i >= len(sites):
				e = entry{test: id - 2*len(sites), held: value == 1}
			case len(sites[i].keys) == 1 && len(numbers) == 2:
				e.key = key{a: value, flat: true}
			case len(sites[i].keys) == 1:
				e.key = key{a: value, b: numbers[2]}
			case !paired || other.id == id:
				waiting[i] = half{id, value}
				continue
			case id > other.id:
				e.key = key{a: other.value, b: value}
			default:
				e.key = key{a: value, b: other.value}
			}
			delete(waiting, i)
			if !yield(e) {
				return
			}
		}
	}
}

func appendNumbers(numbers []int, line string) []int {
	for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return c != '-' && (c < '0' || c > '9') }) {
		if n, err := strconv.Atoi(word); err == nil {
			numbers = append(numbers, n)
		}
	}
	return numbers
}

// parse returns the accesses in a log.
func parse(log string, sites []site) (accesses []access) {
	for e := range entries(log, sites) {
		if e.test == 0 {
			accesses = append(accesses, e.access)
		}
	}
	return accesses
}

// sweepLength is more cells than a walk in [Room] takes in order.
const sweepLength = 8

// sweeps returns the sites that go through the grid in order, as in reading,
// clearing, counting or printing it.
func sweeps(accesses []access) map[int]bool {
	keys, found := map[int][]key{}, map[int]bool{}
	byRows := func(x, y key) int { return cmp.Or(x.a-y.a, x.b-y.b) }
	byColumns := func(x, y key) int { return cmp.Or(x.b-y.b, x.a-y.a) }
	for _, a := range accesses {
		keys[a.site] = append(keys[a.site], a.key)
		if len(keys[a.site]) == sweepLength {
			found[a.site] = monotonic(keys[a.site], byRows) || monotonic(keys[a.site], byColumns)
		}
	}
	return found
}

// monotonic reports whether keys only rise, or only fall.
func monotonic(keys []key, compare func(key, key) int) bool {
	for i := 1; i < len(keys); i++ {
		if compare(keys[i-1], keys[i])*compare(keys[0], keys[1]) <= 0 {
			return false
		}
	}
	return true
}
