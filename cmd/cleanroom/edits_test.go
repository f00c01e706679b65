package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

// The first line of each of these programs gives the IDs of the edits that mend it, and a golden file its patch.
func TestEdits(t *testing.T) {
	_, err := exec.LookPath("git")
	testenv.Need(t, err)
	paths, _ := filepath.Glob("../../testdata/edits/*")
	if len(paths) == 0 {
		t.Fatal("no programs")
	}
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			if name != "counter.c" {
				testenv.Slow(t)
			}
			t.Parallel()
			dir, text := t.TempDir(), contents(t, path)
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
			run := func(input string, args ...string) (output []byte, status int) {
				cmd := exec.Command(args[0], args[1:]...)
				cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
				output, _ = cmd.Output()
				return output, cmd.ProcessState.ExitCode()
			}

			report, status := run("", "cleanroom", "check", "--json", "--time-limit=1s", name)
			verdict := firstResult(t, report).Verdict
			var parsed struct {
				Results []struct {
					Fix struct {
						IDs   []string
						Patch string
					}
				}
			}
			if err := json.Unmarshal(report, &parsed); err != nil || status != failed || contents(t, filepath.Join(dir, name)) != text {
				t.Fatalf("%s with status %d, or the file has changed: %v", verdict, status, err)
			}
			fix := parsed.Results[0].Fix
			first, _, _ := strings.Cut(text, "\n")
			if _, want, _ := strings.Cut(first, "mend: "); strings.HasPrefix(want, "nothing") && fix.IDs == nil {
				return
			} else if got := strings.Join(fix.IDs, " "); got != want {
				t.Fatalf("got %q, want %q\n%s", got, want, report)
			}
			golden(t, "edit/"+name+".patch", fix.Patch)

			if _, status := run(fix.Patch, "git", "apply"); status != 0 {
				t.Fatal("git refuses the patch")
			} else if report, status := run("", "cleanroom", "check", wholeCorpus, name); status != 0 {
				t.Errorf("after the patch:\n%s", report)
			}
		})
	}
}
