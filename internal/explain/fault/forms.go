package fault

import "slices"

// The functions here spell out the forms of the faults in [All].

func forms(f ...func(*Robot)) []func(*Robot) { return f }

// table points each heading the way that another should.
func table(ways ...int) func(*Robot) {
	return func(b *Robot) {
		for h, way := range ways {
			b.offsets[h] = compass[way]
		}
	}
}

func reads(n, e, s, w int) func(*Robot) {
	return func(b *Robot) { b.headings = [4]int{n, e, s, w} }
}

func looks(turnsBack bool, turns ...int) func(*Robot) {
	return func(b *Robot) { b.looks, b.turnsBack = turns, turnsBack }
}

// eitherWay is an order of looking, with and without turning back after it fails.
func eitherWay(turns ...int) []func(*Robot) {
	return forms(looks(true, turns...), looks(false, turns...))
}

func fixed(headings ...int) func(*Robot) {
	return func(b *Robot) { b.looks, b.turnsBack, b.absolute = headings, true, true }
}

func back(test, move int) func(*Robot) {
	return func(b *Robot) { b.backTest, b.backMove = test, move }
}

func inverted(stopsAt ground) func(*Robot) {
	return func(b *Robot) { b.seeks, b.stopsAt = wall, stopsAt }
}

func sizes(readings ...sizeReading) (all []func(*Robot)) {
	for _, reading := range readings {
		all = append(all, func(b *Robot) { b.sizeRead = reading })
		if reading >= boundsSwapped {
			all = append(all, func(b *Robot) { b.sizeRead, b.boundsAhead = reading, true })
		}
	}
	return all
}

// shuffledTables are the orders of the four directions that have no name of
// their own: those that do not go round the compass, and one that does.
func shuffledTables() []func(*Robot) {
	all := forms(table(1, 0, 3, 2))
	for i := range 4 * 4 * 4 * 4 {
		a, b, c, d := i/64, i/16%4, i/4%4, i%4
		if 1<<a|1<<b|1<<c|1<<d == 0b1111 && (a+2)%4 != c {
			all = append(all, table(a, b, c, d))
		}
	}
	// Two entries may also change places in only one of the two arrays.
	for i := range 4 {
		for j := range i {
			if (i+j)%2 == 1 {
				all = append(all,
					func(b *Robot) { b.offsets[i].row, b.offsets[j].row = compass[j].row, compass[i].row },
					func(b *Robot) { b.offsets[i].col, b.offsets[j].col = compass[j].col, compass[i].col })
			}
		}
	}
	return all
}

// mistypedTables have one of the eight numbers wrong.
func mistypedTables() (all []func(*Robot)) {
	for h, right := range compass {
		for n := -1; n <= 1; n++ {
			for _, typo := range []offset{{n, right.col}, {right.row, n}} {
				if typo != right {
					all = append(all, func(b *Robot) { b.offsets[h] = typo })
				}
			}
		}
	}
	return all
}

// alsoApart adds each form as it is in a program that tests its four neighbours apart from its table.
func alsoApart(plain []func(*Robot)) []func(*Robot) {
	all := slices.Clone(plain)
	for _, form := range plain {
		all = append(all, func(b *Robot) { form(b); b.testsApart = true })
	}
	return all
}

// piledTurns are the looks of d -= i and its like, as i runs from 0 or from 1.
func piledTurns() []func(*Robot) {
	return slices.Concat(eitherWay(3, 1, 2, 2), eitherWay(0, 3, 1, 2), eitherWay(3, 3, 0, 2), eitherWay(1, 3, 2, 2), eitherWay(2, 3, 3, 2))
}

// recounts count on each reverse, on each fruitless turn of the 2023 wording, or on both.
func recounts() []func(*Robot) {
	return forms(
		func(b *Robot) { b.countsReverses = true },
		func(b *Robot) { b.countsTurns = true },
		func(b *Robot) { b.countsReverses, b.countsTurns = true, true })
}

// floods go on after each recursive call, and may then reverse as well.
func floods() []func(*Robot) {
	return forms(
		func(b *Robot) { b.stop = stopWhenFlooded },
		func(b *Robot) { b.stop, b.floodReverses = stopWhenFlooded, true })
}

// leap reverses by two cells, having tested the one that lies so many behind.
func leap(tested int) func(*Robot) {
	return func(b *Robot) { b.backTested, b.backMoved = tested, 2 }
}

func sinks(to int) func(*Robot) { return func(b *Robot) { b.crashesAt = to } }

// mistypedReverses have a table of their own for reversing, in which one entry
// is wrong or two opposite ones have changed places.
func mistypedReverses() (all []func(*Robot)) {
	for h := range 4 {
		for by := 1; by < 4; by++ {
			all = append(all, func(b *Robot) { b.backSlips[h] = by })
		}
		if h < 2 {
			all = append(all, func(b *Robot) { b.backSlips[h], b.backSlips[h+2] = 2, 2 })
		}
	}
	return all
}
