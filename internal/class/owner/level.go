package owner

import "slices"

// An entry is all that bears one name at one level: kim/, kim.zip and kim.py are one.
type entry struct {
	name   string
	places []place
}

// entries groups places by a name of theirs, in the order in which those first occur.
func entries(places []place, nameOf func(place) string) (all []entry) {
	indexOf := map[string]int{}
	for _, p := range places {
		name := nameOf(p)
		if _, isKnown := indexOf[name]; !isKnown {
			indexOf[name] = len(all)
			all = append(all, entry{name: name})
		}
		e := &all[indexOf[name]]
		e.places = append(e.places, p)
	}
	return all
}

func (e entry) holdsSubmission() bool {
	return slices.ContainsFunc(e.places, func(p place) bool { return p.Kind == Submission })
}

func (e entry) isHandedIn() bool {
	return e.holdsSubmission() || slices.ContainsFunc(e.places, func(p place) bool { return p.Kind == EmptyFolder && p.isLast() })
}

func (e entry) isFolder() bool { return slices.ContainsFunc(e.places, place.isFolder) }

// inside returns its places one level further down. Those that go no further stay.
func (e entry) inside() []place {
	places := slices.Clone(e.places)
	for i, p := range places {
		if !p.isLast() {
			places[i].depth++
		}
	}
	return places
}

// asClass returns the students that it would hold if it were a class.
func (e entry) asClass() []entry { return level(e.inside(), entry.holdsSubmission) }

// submissions returns those of them who have handed in anything.
func (e entry) submissions() []entry { return only(e.asClass(), entry.holdsSubmission) }

func only(all []entry, isWanted func(entry) bool) []entry {
	return slices.DeleteFunc(slices.Clone(all), func(e entry) bool { return !isWanted(e) })
}

// level returns the first level that has several entries which count. If there is one
// submission, any folder beside it counts, and without even that the level is the one given.
func level(places []place, counts func(entry) bool) []entry {
	found := parting(places, counts)
	if found == nil {
		found = parting(places, func(e entry) bool { return e.holdsSubmission() || e.isFolder() })
	}
	if found == nil {
		found = places
	}
	return entries(found, place.stem)
}

// parting follows some places through the folders that only wrap them. It returns nil if they never part.
func parting(places []place, counts func(entry) bool) []place {
	counted := only(entries(places, place.stem), counts)
	if len(counted) > 1 {
		return places
	}
	if len(counted) == 0 {
		return nil
	}
	// A download and its unpacked copy are one entry, but may not be wrapped equally deep.
	var parted, rest []place
	for _, wrapper := range only(entries(counted[0].places, place.name), counts) {
		var found []place
		if !wrapper.places[0].isLast() {
			found = parting(wrapper.inside(), counts)
		}
		if found == nil {
			rest = append(rest, wrapper.inside()...)
		}
		parted = append(parted, found...)
	}
	if parted == nil {
		return nil
	}
	return append(parted, rest...)
}
