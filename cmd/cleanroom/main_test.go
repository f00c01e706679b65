package main

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/class/submissions"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

func TestMain(m *testing.M) {
	sandbox.Supervise()
	testscript.Main(isolated{m}, map[string]func(){"cleanroom": main, "ready-made": readyMade})
}

// isolated runs the tests in English, outside GitHub Actions, and with one build cache of their own.
type isolated struct{ *testing.M }

func (m isolated) Run() int {
	cache, err := os.MkdirTemp("", "cache")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(cache)
	goCache, _ := exec.Command("go", "env", "GOCACHE").Output()
	for name, value := range map[string]string{
		"XDG_CACHE_HOME":      cache,
		"GOCACHE":             strings.TrimSpace(string(goCache)),
		"LC_ALL":              "C.UTF-8",
		"GITHUB_ACTIONS":      "",
		"GITHUB_STEP_SUMMARY": "",
	} {
		os.Setenv(name, value)
	}
	return m.M.Run()
}

func TestEveryCommandHasHelpWithExamples(t *testing.T) {
	root := new(console).rootCommand()
	for _, cmd := range append(root.Commands(), root) {
		if cmd.Short == "" || cmd.Long == "" || cmd.Example == "" {
			t.Errorf("%s lacks some of its help", cmd.Name())
		}
	}
}

func TestAQuotedWordReachesTheShellUnchanged(t *testing.T) {
	bash, err := exec.LookPath("bash")
	testenv.Need(t, err)
	for _, word := range []string{"plain.py", "", "로봇 청소기", "a'b\"c$(echo d)`echo e`;*\\", "~", "\x1b[1m\n'\xff1"} {
		if got, err := exec.Command(bash, "-c", "printf %s "+shellQuote(word)).Output(); err != nil || string(got) != word {
			t.Errorf("%q comes back as %q: %v", word, got, err)
		}
	}
}

func TestWordsAreQuotedForPowerShell(t *testing.T) {
	for word, want := range map[string]string{
		`제출\a.py`: `제출\a.py`, "--time-limit=1.5s": "--time-limit=1.5s", "-": "-", "": "''",
		"it's $HOME, ‘so’.py": "'it''s $HOME, ‘‘so’’.py'", "@a,b": "'@a,b'", "1e3": "'1e3'", "a\n$b": `"a$([char]::ConvertFromUtf32(10))$([char]::ConvertFromUtf32(36))b"`,
	} {
		if got := powerShellQuote(word); got != want {
			t.Errorf("%q: got %s, want %s", word, got, want)
		}
	}
}

func TestALongPathKeepsItsStudentInThePagesName(t *testing.T) {
	t.Chdir(t.TempDir())
	deep := strings.Repeat("folder/", 10)
	for _, student := range []string{"kim", "lee"} {
		if err := errors.Join(os.MkdirAll(student+"/"+deep, 0o700), os.WriteFile(student+"/"+deep+"a.c", nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		class, _ := submissions.Find([]string{student}, submissions.Options{Late: true})
		if got := pageNames(class.Solutions)[0]; !strings.HasPrefix(got, student+"_") || !strings.HasSuffix(got, "_a.c.html") || len(got) != 60+len(".html") {
			t.Errorf("got %s", got)
		}
	}
}
