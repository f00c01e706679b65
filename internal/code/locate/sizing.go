package locate

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/code/roles"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

// This file holds the parts that depend on the size of the room.

// mixesSizes selects the uses of N and M that look wrong or, if none does, all of them.
func mixesSizes(r *run) statements {
	n, m := r.Input(roles.InputN), r.Input(roles.InputM)
	if m == "" {
		return nil
	}
	uses := r.All.Where(func(s *source.Statement) bool {
		isUsed := func(name string) bool { return slices.Contains(s.Names(), name) && !slices.Contains(s.Targets(), name) }
		return (isUsed(n) || isUsed(m)) && !s.Is("global") && !r.IsDead(s) && s.Has("<|>|<=|>=|==|!=|[|range")
	})
	odd := uses.Where(func(s *source.Statement) bool {
		repeats := len(s.Find(n)) > 1 && !s.Has(m) || len(s.Find(m)) > 1 && !s.Has(n)
		swaps := s.Has("[ "+m+" ] [ "+n) || s.Has("for") && s.Has(m) && s.Has(n) && s.Targets() != nil && !s.Is("for") && s.Find(n)[0] < s.Find(m)[0]
		isRowOfN := r.Indented && s.Has("NUMBER|NAME ] * "+n) && !s.Has("] * "+m)
		return repeats || isRowOfN || swaps || r.bounds(s, r.ColKeys, r.RowKeys, n) || r.bounds(s, r.RowKeys, r.ColKeys, m) || isRowLoop(r.program, s, m)
	})
	if len(odd) > 0 {
		return odd
	}
	return uses
}

// bounds reports whether a statement sets a size against a name that is one kind of key, and never the other.
func (p program) bounds(s *source.Statement, keys, others roles.Names, size string) bool {
	bounded := slices.Concat(s.Find("NAME <|<=|>|>=|==|!= "+size), s.Find("NAME in range ( "+size))
	for _, i := range s.Find(size + " <|<=|>|>= NAME") {
		bounded = append(bounded, i+2)
	}
	return slices.ContainsFunc(bounded, func(i int) bool { return keys[p.At(i).Text] && !others[p.At(i).Text] })
}

// isRowLoop reports whether a statement reads as many whole lines as a size says.
func isRowLoop(p program, s *source.Statement, size string) bool {
	readsLine := func(s *source.Statement) bool { return s.Has("input|readline|readLine") }
	inBody := slices.ContainsFunc(p.All, func(inner *source.Statement) bool { return inner.Parent == s && readsLine(inner) })
	return s.Has("for") && s.Has(size) && (readsLine(s) || inBody)
}

// allocates selects what gives a grid a fixed size that is too small.
func allocates(r *run) statements {
	return r.All.Where(func(s *source.Statement) bool {
		return r.Grids.HoldAny(s.Names()) && slices.ContainsFunc(s.Find("NUMBER"), func(i int) bool { return isShort(r.At(i).Text) })
	})
}

// isShort reports whether a number could be meant as the side of a grid, and is under 50.
func isShort(number string) bool { return len(number) == 2 && number < "50" }
