package report

import (
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
)

type (
	junitSuite struct {
		XMLName  xml.Name    `xml:"testsuite"`
		Name     string      `xml:"name,attr"`
		Tests    int         `xml:"tests,attr"`
		Failures int         `xml:"failures,attr"`
		Errors   int         `xml:"errors,attr"`
		Cases    []junitCase `xml:"testcase"`
	}
	junitCase struct {
		Name    string        `xml:"name,attr"`
		Class   string        `xml:"classname,attr"`
		Failure *junitProblem `xml:"failure"`
		Error   *junitProblem `xml:"error"`
		Output  string        `xml:"system-out,omitempty"`
	}
	junitProblem struct {
		Type    hunt.Verdict `xml:"type,attr"`
		Message string       `xml:"message,attr"`
		Text    string       `xml:",chardata"`
	}
)

// JUnit writes a test case for each solution. One that was not checked is an error.
func (rep Report) JUnit(w io.Writer) error {
	suite := junitSuite{Name: "cleanroom", Tests: len(rep.Results)}
	for _, r := range rep.Results {
		var p page
		p.result(rep, r)
		c := junitCase{Name: Printable(r.Solution), Class: "cleanroom"}
		problem := &junitProblem{r.Verdict, strings.TrimSpace(string(r.Verdict) + " " + diagnosisIDs(r)), p.String()}
		switch r.Verdict {
		case hunt.Accepted:
			c.Output = p.String()
		case hunt.NotChecked:
			c.Error = problem
			suite.Errors++
		default:
			c.Failure = problem
			suite.Failures++
		}
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(suite, "  ", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s<testsuites>\n%s\n</testsuites>\n", xml.Header, text)
	return err
}
