package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

type (
	junitSuite struct {
		XMLName  xml.Name    `xml:"testsuite"`
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Errors   int         `xml:"errors,attr"`
		Time     string      `xml:"time,attr"`
		Cases    []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		File    string        `xml:"file,attr,omitempty"`
		Line    int           `xml:"line,attr,omitempty"`
		Time    string        `xml:"time,attr"`
		Failure *junitProblem `xml:"failure"`
		Error   *junitProblem `xml:"error"`
		Output  string        `xml:"system-out,omitempty"`
	}
	junitProblem struct {
		Type    judge.Verdict `xml:"type,attr"`
		Message string        `xml:"message,attr"`
		Text    string        `xml:",chardata"`
	}
)

// JUnit writes a test case for each solution. One that was not checked is an error.
func (rep Report) JUnit(w io.Writer) error {
	suite := junitSuite{Name: "cleanroom", Tests: len(rep.Results)}
	var total time.Duration
	for _, r := range rep.Results {
		total += r.Time
		text := rep.plainText(r, message.English, full)
		c := junitCase{Name: shown(r.Solution), Class: "cleanroom", Line: r.Line(), Time: seconds(r.Time)}
		if r.IsAFile() {
			c.File = Printable(r.Solution)
		}
		problem := &junitProblem{r.Verdict, gist(r, message.English), text}
		switch r.Verdict {
		case judge.Accepted:
			c.Output = text
		case judge.NotChecked:
			c.Error = problem
			suite.Errors++
		default:
			c.Failure = problem
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	suite.Time = seconds(total)
	text, err := xml.MarshalIndent(suite, "  ", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s<testsuites>\n%s\n</testsuites>\n", xml.Header, text)
	return err
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.3f", d.Seconds()) }
