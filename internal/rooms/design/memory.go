package design

import (
	"iter"

	"github.com/cleanroom-oracle/cleanroom/internal/rooms/decision"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// A Memory is a robot with all that a program might keep beside its pose: flags, and counters.
type Memory struct {
	decision.Robot
	Room room.Room

	Now, Previous    decision.Decision
	Last, BeforeLast decision.Action // which are Stop before there has been such a move
	Streak           int             // how many times in a row it has taken the last action
	Moves, Reverses  int
	Turns            int // as a program counts them that turns four times before it backs up

	met    [decision.Indexes]uint8
	visits [room.MaxSize][room.MaxSize]uint8
}

func newMemory(r room.Room) *Memory {
	m := &Memory{Robot: decision.NewRobot(r), Room: r, Last: decision.Stop, BeforeLast: decision.Stop}
	m.Now = m.Decision()
	return m
}

// TimesMet returns how often the robot has been in a decision before this moment.
func (m *Memory) TimesMet(d decision.Decision) int { return int(m.met[d.Index()]) }

// Visits returns how often it has been in its cell before this moment.
func (m *Memory) Visits() int { return int(m.visits[m.Pose.Row][m.Pose.Col]) }

// toBorder is 1 in a cell beside the border.
func (m *Memory) toBorder() int {
	return min(m.Pose.Row, m.Pose.Col, m.Room.Rows()-1-m.Pose.Row, m.Room.Cols()-1-m.Pose.Col)
}

// fromStart returns the distance in rows or in columns, whichever is more.
func (m *Memory) fromStart() int {
	down, across := m.Pose.Row-m.Room.Start().Row, m.Pose.Col-m.Room.Start().Col
	return max(down, -down, across, -across)
}

// byTheRules yields each moment of the right walk. The memory changes from one to the next.
func byTheRules(r room.Room) iter.Seq[*Memory] {
	return func(yield func(*Memory) bool) {
		m := newMemory(r)
		for yield(m) && m.Now.Due() != decision.Stop {
			m.move(m.Now.Due())
		}
	}
}

func northward(d decision.Decision) decision.Decision {
	d.Heading = room.North
	return d
}

func (m *Memory) move(a decision.Action) {
	countUp(&m.met[m.Now.Index()])
	countUp(&m.visits[m.Pose.Row][m.Pose.Col])
	if a != m.Last {
		m.Streak = 0
	}
	m.Streak++
	m.Moves++
	m.Turns += min(int(a)+1, 4)
	if a == decision.BackUp {
		m.Reverses++
	}
	m.Move(a)
	m.Previous, m.Now = m.Now, m.Decision()
	m.BeforeLast, m.Last = m.Last, a
}

func countUp(n *uint8) { *n = min(*n, 254) + 1 }

// A Flag is something that a program may go by, beside its decision.
type Flag func(*Memory) bool

// A Flagged robot makes its slip only when its flag is up.
type Flagged struct {
	decision.Slip
	When Flag
}

// countFrom walks on from a moment. It returns the count at the stop, or 0 for a robot that seems to go round.
func (f Flagged) countFrom(m Memory) int {
	for !m.IsGoingRound() {
		action := m.Now.Due()
		if m.Now == f.In && f.When(&m) {
			action = f.Does
		}
		if action == decision.Stop {
			return m.Count
		}
		m.move(action)
	}
	return 0
}
