package watch

import (
	"cmp"
	"slices"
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

// sweeps returns the keys of each site that goes through the grid in order, as
// in reading, clearing, counting or printing it.
func sweeps(accesses []access) map[int][]key {
	keys := map[int][]key{}
	for _, a := range accesses {
		keys[a.site] = append(keys[a.site], a.key)
	}
	byRows := func(x, y key) int { return cmp.Or(x.a-y.a, x.b-y.b) }
	byColumns := func(x, y key) int { return cmp.Or(x.b-y.b, x.a-y.a) }
	for site, all := range keys {
		if len(all) < sweepLength || !monotonic(all[:sweepLength], byRows) && !monotonic(all[:sweepLength], byColumns) {
			delete(keys, site)
		}
	}
	return keys
}

func monotonic(keys []key, compare func(key, key) int) bool {
	backward := slices.Clone(keys)
	slices.Reverse(backward)
	return len(slices.Compact(slices.Clone(keys))) == len(keys) && (slices.IsSortedFunc(keys, compare) || slices.IsSortedFunc(backward, compare))
}
