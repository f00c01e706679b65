package diagnose

import (
	"slices"

	"github.com/cleanroom-oracle/cleanroom/internal/message"
	"github.com/cleanroom-oracle/cleanroom/internal/trial"
)

// matchRobots names the wrong robot that the program behaves like, if it is safe to.
func (c *Case) matchRobots() error {
	for {
		warm := c.runner.IsWarm()
		l, err := c.lineUp()
		if err == nil && warm && c.failure.Exceeded == "" { // a host that has drifted shows it here
			_, err = c.runner.Once(trial.Attempt{Room: c.failure.Room, Seed: c.failure.Seed, Wait: trial.Long})
		}
		if err != nil || c.runner.Wavered() {
			return err
		} else if warm == c.runner.IsWarm() {
			c.name(l)
			return nil
		}
		c.probes = nil
		if err := c.sample(); err != nil {
			return err
		}
	}
}

// lineUp returns the robots that explain all that the program is seen to do.
func (c *Case) lineUp() (l lineup, err error) {
	// A program that all but never ends is like many a wrong robot, and like much else.
	const enoughEnded = 5
	if len(filter(c.runner.Evidence(), trial.Trial.Ended)) < enoughEnded {
		return nil, nil
	}
	l = newLineup(c.runner.Evidence(), c.reading)
	if len(l) == 0 && (c.failure.Exceeded != "" || c.departs() && !isLarge(c.failure.Room)) {
		return nil, nil // and further rooms would cost too much, or say less than the walk
	}
	if err := c.probe(&l); err != nil {
		return nil, err
	}
	// Where a robot ends and the program was not seen to, the program may only be
	// slow. That is believed of one that has borne the robot out in many other rooms.
	const many = 100
	if len(filter(c.runner.Evidence(), trial.Trial.Ended)) >= many && c.failure.Exceeded == "" {
		return l, nil
	}
	unknown := filter(c.runner.Evidence(), func(t trial.Trial) bool { return t.Unknown })
	return slices.DeleteFunc(l, func(s suspect) bool {
		return !every(unknown, func(t trial.Trial) bool { return s.Predict(t.Room).Endless })
	}), nil
}

func (c *Case) name(l lineup) {
	alike := slices.DeleteFunc(slices.Clone(l), func(s suspect) bool {
		return slices.ContainsFunc(c.walks, func(w watched) bool { return w.walk != nil && !s.walksLike(w) })
	})
	// A program that gives only one or two answers is like too many robots: its walk has to bear a name out.
	answers := map[int]bool{}
	for _, t := range c.runner.Evidence() {
		if n, ok := c.reading.answer(t.Outcome); ok {
			answers[n] = true
		}
	}
	telling := len(answers) > 2
	if len(alike) == 0 && telling {
		alike = l
	}
	if len(alike) == 0 || len(alike[0].Faults) == 2 && !telling {
		return
	}

	s, all := alike[0], l.faults()
	var rivals []message.Text
	for _, set := range alike.faults() {
		if len(set) == 1 {
			rivals = append(rivals, message.Faults[set[0]])
		}
	}
	if len(rivals) > 1 {
		c.add(SeveralFit, message.SeveralFit(rivals))
		c.Ties = all
		return
	}
	c.named = &s
	for _, f := range s.Faults {
		c.add(f.ID, message.Faults[f.ID])
	}
	if own := (lineup{s}).faults(); own != nil {
		c.Ties = slices.DeleteFunc(all, func(set []string) bool { return slices.Equal(set, own[0]) })
	}
}
