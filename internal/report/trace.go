package report

import (
	"fmt"
	"io"

	"github.com/cleanroom-oracle/cleanroom/oracle"
	"github.com/cleanroom-oracle/cleanroom/room"
)

// Draw writes a picture of the walk through a room.
func Draw(w io.Writer, r room.Room) error {
	p := page{colour: true}
	fmt.Fprintln(&p, summary(r))
	p.scene(sceneOf(r, First))
	_, err := p.WriteTo(w)
	return err
}

func summary(r room.Room) string {
	result := oracle.Run(r)
	return fmt.Sprintf("%d×%d room: %s cleaned in %s, %d in reverse",
		r.Rows(), r.Cols(), count(result.Count, "cell"), count(result.Moves(), "move"), result.Reverse)
}

// Steps writes each step of the walk with the number of its rule.
func Steps(w io.Writer, r room.Room, wording Wording) error {
	var p page
	for _, f := range wording.walk(r).frames[1:] {
		fmt.Fprintf(&p, "rule %-3s  %-7s  %v\n", f.Rule, f.Action, f.Pose)
	}
	_, err := p.WriteTo(w)
	return err
}

// Moves writes "r c d" for the start and after each move.
func Moves(w io.Writer, r room.Room) error {
	var p page
	for _, f := range First.walk(r).moves() {
		fmt.Fprintf(&p, "%d %d %d\n", f.Pose.Row, f.Pose.Col, f.Pose.Heading)
	}
	_, err := p.WriteTo(w)
	return err
}
