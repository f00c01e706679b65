package main

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/fault"
	"github.com/cleanroom-oracle/cleanroom/internal/hunt"
	"github.com/cleanroom-oracle/cleanroom/internal/testenv"
)

func manual(t *testing.T, page string) string {
	text, err := os.ReadFile("../../" + page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManualShowsRealOutput(t *testing.T) {
	_, err := exec.LookPath("python3")
	testenv.Need(t, err)
	session := regexp.MustCompile("(?s)```console\n\\$ ([^\n]*)\n(.*?)```")
	for _, page := range []string{"README.md", "docs/command.md", "docs/rules.md"} {
		shown := session.FindAllStringSubmatch(manual(t, page), -1)
		if shown == nil {
			t.Errorf("%s shows no command", page)
		}
		for _, m := range shown {
			cmd := exec.Command("sh", "-c", m[1])
			cmd.Dir = "../.."
			if got, _ := cmd.Output(); string(got) != m[2] {
				t.Errorf("%s: %s now prints:\n%s", page, m[1], got)
			}
		}
	}
}

func TestTheManualListsEveryDiagnosis(t *testing.T) {
	want := "| Fault | Breaks | A robot that… |\n| --- | --- | --- |\n"
	for _, f := range fault.All {
		want += fmt.Sprintf("| `%s` | %s | %s |\n", f.ID, f.Rule, f.Meaning)
	}
	page := manual(t, "docs/faults.md")
	if !strings.Contains(page, want+"\n") {
		t.Errorf("docs/faults.md should hold:\n%s", want)
	}
	for _, s := range hunt.Symptoms {
		if !strings.Contains(page, "| `"+s.ID+"` |") {
			t.Errorf("docs/faults.md lacks %s", s.ID)
		}
	}
}

func TestTheManualListsEveryFlag(t *testing.T) {
	page := manual(t, "docs/command.md")
	for _, cmd := range rootCommand().Commands() {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !regexp.MustCompile("--" + f.Name + "[ `\\]]").MatchString(page) {
				t.Errorf("docs/command.md lacks %s --%s", cmd.Name(), f.Name)
			}
		})
	}
}
