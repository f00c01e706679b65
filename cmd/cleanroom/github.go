package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/report"
)

// workflowLog returns where GitHub Actions takes commands, or nil anywhere else.
func (f *checkFlags) workflowLog() *os.File {
	switch {
	case os.Getenv("GITHUB_ACTIONS") != "true":
		return nil
	case f.json:
		return os.Stderr
	}
	return os.Stdout
}

// muteGoMatcher ends the matcher of setup-go, which takes any line such as "a.go: accepted" for an
// error. That holds for the rest of the job, so it is done only where there will be such a line.
func (f *checkFlags) muteGoMatcher(solutions []submissions.Solution) {
	hasGo := slices.ContainsFunc(solutions, func(s submissions.Solution) bool { return strings.HasSuffix(s.Name, ".go") })
	if log := f.workflowLog(); log != nil && hasGo {
		fmt.Fprintln(log, "::remove-matcher owner=go::")
	}
}

// reportToGitHub marks the failing lines, of which a step shows only ten, and adds the whole table to its summary.
func (f *checkFlags) reportToGitHub(rep report.Report) {
	if log := f.workflowLog(); log != nil {
		f.complain(rep.Annotations(log, inWorkspace))
	}
	if path := os.Getenv("GITHUB_STEP_SUMMARY"); path != "" {
		summary, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
		if err == nil {
			err = errors.Join(rep.Summary(summary), summary.Close())
		}
		if err != nil { // nobody has asked for it, so it changes no exit status
			f.warn(fmt.Errorf("GITHUB_STEP_SUMMARY: %w", err))
		}
	}
}

// inWorkspace returns a path as GitHub Actions knows it, from the root of the repository.
func inWorkspace(path string) string {
	abs, _ := filepath.Abs(path)
	if rel, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), abs); err == nil && !strings.HasPrefix(rel, "..") {
		path = rel
	}
	return filepath.ToSlash(filepath.Clean(path))
}
