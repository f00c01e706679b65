package fault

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
