package watch

import (
	"cmp"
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

// parse reads a log, in which the two keys of a grid's site may come in either order.
func parse(log string, sites []site) (accesses []access) {
	type half struct{ id, value int }
	waiting := map[int]half{}
	for line := range strings.Lines(log) {
		var numbers []int
		for word := range strings.FieldsFuncSeq(line, func(c rune) bool { return c != '-' && (c < '0' || c > '9') }) {
			if n, err := strconv.Atoi(word); err == nil {
				numbers = append(numbers, n)
			}
		}
		if len(numbers) < 2 || uint(numbers[0]/2) >= uint(len(sites)) || !strings.HasSuffix(line, "\n") {
			continue
		}
		id, i := numbers[0], numbers[0]/2
		switch other, paired := waiting[i]; {
		case len(sites[i].keys) == 1 && len(numbers) == 2:
			accesses = append(accesses, access{i, key{a: numbers[1], flat: true}})
		case len(sites[i].keys) == 1:
			accesses = append(accesses, access{i, key{a: numbers[1], b: numbers[2]}})
		case !paired || other.id == id:
			waiting[i] = half{id, numbers[1]}
		case id > other.id:
			accesses = append(accesses, access{i, key{a: other.value, b: numbers[1]}})
			delete(waiting, i)
		default:
			accesses = append(accesses, access{i, key{a: numbers[1], b: other.value}})
			delete(waiting, i)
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
		if keys[a.site] = append(keys[a.site], a.key); len(keys[a.site]) == sweepLength {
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
