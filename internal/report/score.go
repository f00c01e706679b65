package report

import (
	"fmt"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// score reads "53/129", or "≥53/129" if some rooms are undecided, or is empty.
func score(r judge.Result) string {
	if r.Score == nil {
		return ""
	}
	if r.Score.Undecided != nil {
		return fmt.Sprintf("≥%d/%d", r.Score.Passed, r.Score.Of)
	}
	return fmt.Sprintf("%d/%d", r.Score.Passed, r.Score.Of)
}

func scoreText(s *judge.Score) message.Text {
	if s.Undecided != nil {
		return message.ScoreAtLeast(s.Passed, s.Of)
	}
	return message.Score(s.Passed, s.Of)
}

func failedNames(r judge.Result) (names []string) {
	if r.Score != nil {
		for _, c := range r.Score.Failed {
			names = append(names, c.Name)
		}
	}
	return names
}

// score tells it and, in full, the first cases that failed and what the program took.
func (s *screen) score(doc document, d detail) {
	const most = 6
	story := []passage{doc.Score}
	if d == brief || doc.Verdict == judge.CompileError {
		s.tell(story...)
		return
	}
	var names []string
	for _, c := range doc.Failed {
		names = append(names, c.Name)
	}
	if len(names) > most {
		story = append(story, says(message.FailedAndMore(strings.Join(names[:most], ", "), len(names)-most)))
	} else if names != nil {
		story = append(story, says(message.Failed(strings.Join(names, ", "))))
	}
	s.tell(append(story, doc.Usage)...)
}

// milliseconds rounds up, so that no run takes none.
func milliseconds(u judge.Usage) int {
	if u.Runs == 0 {
		return 0
	}
	return max(1, int((u.Time+time.Millisecond-1)/time.Millisecond))
}

func kilobytes(u judge.Usage) int { return int(u.Memory >> 10) }

// usageStory gives the figures that were measured, with the runs that they are of.
func usageStory(u judge.Usage) passage {
	if u.Runs == 0 {
		return passage{}
	}
	took := message.WorstTime(milliseconds(u), message.OwnRuns(u.Runs))
	switch {
	case u.Memory == 0:
		return says(took)
	case u.OfLongestWalk:
		return says(took, message.MemoryOnLongestWalk(kilobytes(u)))
	}
	return says(took, message.WorstMemory(kilobytes(u)))
}
