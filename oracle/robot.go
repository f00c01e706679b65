package oracle

import "github.com/cleanroom-oracle/cleanroom/room"

// An Action is one thing that the robot can do.
type Action string

// The robot's actions.
const (
	Clean   Action = "clean"
	Turn    Action = "turn" // a quarter, counter-clockwise
	Forward Action = "forward"
	Reverse Action = "reverse"
	Stop    Action = "stop"
)

// A Step is an action and the rule that called for it.
type Step struct {
	Rule   string // the rule's number in its wording, such as "2.1"
	Action Action
	Pose   room.Pose // after the action
}

// cleaned is the state of a floor cell that is no longer dirty.
const cleaned = 2

// A robot carries out actions and keeps count. It decides nothing.
type robot struct {
	cells  [][]int
	pose   room.Pose
	result room.Result
	report func(Step)
}

func newRobot(r room.Room, report func(Step)) robot {
	return robot{cells: r.Cells(), pose: r.Start(), report: report}
}

func (b *robot) isDirty(p room.Pose) bool { return b.cells[p.Row][p.Col] == room.Floor }
func (b *robot) isWall(p room.Pose) bool  { return b.cells[p.Row][p.Col] == room.Wall }

func (b *robot) clean(rule string) {
	b.cells[b.pose.Row][b.pose.Col] = cleaned
	b.result.Count++
	b.report(Step{rule, Clean, b.pose})
}

func (b *robot) turnLeft(rule string) {
	b.pose = b.pose.Left()
	b.report(Step{rule, Turn, b.pose})
}

func (b *robot) forward(rule string) {
	b.pose = b.pose.Ahead()
	b.result.Forward++
	b.report(Step{rule, Forward, b.pose})
}

func (b *robot) reverse(rule string) {
	b.pose = b.pose.Behind()
	b.result.Reverse++
	b.report(Step{rule, Reverse, b.pose})
}

func (b *robot) stop(rule string) room.Result {
	b.result.Final = b.pose
	b.report(Step{rule, Stop, b.pose})
	return b.result
}
