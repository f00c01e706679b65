package main

import (
	"fmt"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/hint"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/diagnose"
	"github.com/cleanroom-oracle/cleanroom/internal/explain/fault"
)

func manual(t *testing.T, page string) string {
	return contents(t, "../../"+page)
}

func TestTheManualShowsRealOutput(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	_, err := exec.LookPath("python3")
	testenv.Need(t, err)
	session := regexp.MustCompile("(?s)```console\n\\$ ([^\n]*)\n(.*?)```")
	anyFigure := regexp.MustCompile(`("time_ms"|"memory_kb"): \d+`)
	for _, page := range []string{"README.md", "docs/command.md", "docs/rules.md", "docs/corpus.md", "docs/quickstart.ko.md"} {
		shown := session.FindAllStringSubmatch(manual(t, page), -1)
		if shown == nil {
			t.Errorf("%s shows no command", page)
		}
		for _, m := range shown {
			cmd := exec.Command("sh", "-c", m[1])
			cmd.Dir = "../.."
			if got, _ := cmd.Output(); anyFigure.ReplaceAllString(string(got), "$1") != anyFigure.ReplaceAllString(m[2], "$1") {
				t.Errorf("%s: %s now prints:\n%s", page, m[1], got)
			}
		}
	}
}

func TestTheManualListsEveryDiagnosisInBothLanguages(t *testing.T) {
	for name, locale := range map[string]message.Locale{"docs/faults.md": message.English, "docs/faults.ko.md": message.Korean} {
		page := manual(t, name)
		heading := func(id string) string {
			if locale == message.English {
				return "`" + id + "`"
			}
			name := message.Name(id).In(locale)
			if name == id {
				t.Errorf("%s has no Korean name", id)
			}
			return name + " `" + id + "`"
		}
		for _, f := range fault.All {
			meaning := message.Faults[f.ID].In(locale)
			row := fmt.Sprintf("\n| %s | %s | %s ", heading(f.ID), message.Rules[string(f.Rule)].In(locale), meaning)
			if meaning == "" || !strings.Contains(page, row) {
				t.Errorf("%s should have a row that starts:%s", name, row)
			}
		}
		for _, id := range diagnose.Symptoms {
			if !strings.Contains(page, "| "+heading(id)+" |") {
				t.Errorf("%s lacks %s", name, id)
			}
		}
	}
}

func TestTheManualListsEveryKindOfEdit(t *testing.T) {
	var got []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z][a-z-]+)`").FindAllStringSubmatch(manual(t, "docs/edits.md"), -1) {
		got = append(got, row[1])
	}
	if !slices.Equal(got, hint.IDs()) {
		t.Errorf("docs/edits.md lists\n%v, and should list\n%v", got, hint.IDs())
	}
}

func TestTheManualListsEveryFlag(t *testing.T) {
	page := manual(t, "docs/command.md")
	for _, cmd := range new(console).rootCommand().Commands() {
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !regexp.MustCompile("--" + f.Name + "[ `\\]]").MatchString(page) {
				t.Errorf("docs/command.md lacks %s --%s", cmd.Name(), f.Name)
			}
		})
	}
}
