package design

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A memory is a robot with all that a program might keep beside its pose: flags, and counters.
type memory struct {
	decision.Robot
	Room room.Room

	now, previous    decision.Decision
	last, beforeLast decision.Action // which are Stop before there has been such a move
	streak           int             // how many times in a row it has taken the last action
	moves, reverses  int
	turns            int // as a program counts them that turns four times before it backs up

	met    [decision.Indexes]uint8
	visits [room.MaxSize][room.MaxSize]uint8
}

func newMemory(r room.Room) *memory {
	m := &memory{Robot: decision.NewRobot(r), Room: r, last: decision.Stop, beforeLast: decision.Stop}
	m.now = m.Decision()
	return m
}

// timesMet returns how often the robot has been in a decision before this moment.
func (m *memory) timesMet(d decision.Decision) int { return int(m.met[d.Index()]) }

// timesHere returns how often it has been in its cell before this moment.
func (m *memory) timesHere() int { return int(m.visits[m.Pose.Row][m.Pose.Col]) }

// toBorder is 1 in a cell beside the border.
func (m *memory) toBorder() int {
	return min(m.Pose.Row, m.Pose.Col, m.Room.Rows()-1-m.Pose.Row, m.Room.Cols()-1-m.Pose.Col)
}

// fromStart returns the distance in rows or in columns, whichever is more.
func (m *memory) fromStart() int {
	down, across := m.Pose.Row-m.Room.Start().Row, m.Pose.Col-m.Room.Start().Col
	return max(down, -down, across, -across)
}

// byTheRules yields each moment of the right walk. The memory changes from one to the next.
func byTheRules(r room.Room) iter.Seq[*memory] {
	return func(yield func(*memory) bool) {
		m := newMemory(r)
		for yield(m) && m.now.Due() != decision.Stop {
			m.move(m.now.Due())
		}
	}
}

func northward(d decision.Decision) decision.Decision {
	d.Heading = room.North
	return d
}

func (m *memory) move(a decision.Action) {
	countUp(&m.met[m.now.Index()])
	countUp(&m.visits[m.Pose.Row][m.Pose.Col])
	if a != m.last {
		m.streak = 0
	}
	m.streak++
	m.moves++
	m.turns += min(int(a)+1, 4)
	if a == decision.BackUp {
		m.reverses++
	}
	m.Move(a)
	m.previous, m.now = m.now, m.Decision()
	m.beforeLast, m.last = m.last, a
}

func countUp(n *uint8) { *n = min(*n, 254) + 1 }

// countFrom walks on from a moment, in which and after which choose gives the action.
// It returns the count at the stop, or 0 for a robot that seems to go round.
func countFrom(m memory, choose func(*memory) decision.Action) int {
	for !m.IsGoingRound() {
		action := choose(&m)
		if action == decision.Stop {
			return m.Count
		}
		m.move(action)
	}
	return 0
}

// A condition is a flag that a program may go by, beside its decision.
type condition func(*memory) bool

// A flagged robot makes its slip only when its flag is up.
type flagged struct {
	decision.Slip
	when condition
}

func (f flagged) choose(m *memory) decision.Action {
	if m.now == f.In && f.when(m) {
		return f.Does
	}
	return m.now.Due()
}
