package patch_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/code/patch"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

const (
	before = "# 로봇 청소기\nif 행 < n:\t# 똠방각하\n\tmove() \n\n\n\n\n\n\n\nprint(행)"
	after  = "# 로봇 청소기\nif 행 < m:\t# 똠방각하\n\tmove() \n\t열 = 0\n\n\n\n\n\n\n\nprint(열)"
)

// edits returns those that take before to after, in a text that may have other line ends.
func edits(text string) []source.Edit {
	n, last := strings.Index(text, "n:"), strings.LastIndex(text, "행")
	line := strings.Index(text, "move() ") + len("move() \n") + strings.Count(text, "move() \r\n")
	return []source.Edit{{Start: n, End: n + 1, Text: "m"}, {Start: line, End: line, Text: "\t열 = 0\n"}, {Start: last, End: last + len("행"), Text: "열"}}
}

// forms holds the ways in which a text may be saved.
var forms = map[string]func(string) string{
	"UTF-8":            func(text string) string { return text },
	"a final newline":  func(text string) string { return text + "\n" },
	"CRLF":             crlf,
	"CR":               func(text string) string { return strings.ReplaceAll(text, "\n", "\r") },
	"a BOM":            func(text string) string { return "\ufeff" + crlf(text) },
	"a BOM, and noise": func(text string) string { return "\ufeff\xff" + text },
	"CP949":            func(text string) string { return encoded(korean.EUCKR, crlf(text)) },
	"CP949, and noise": func(text string) string { return "\xff\x80 " + encoded(korean.EUCKR, text) },
	"UTF-16LE": func(text string) string {
		return encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), crlf(text))
	},
	"UTF-16BE": func(text string) string { return encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM), text) },
}

func crlf(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") }

func encoded(enc encoding.Encoding, text string) string {
	saved, _ := enc.NewEncoder().String(text)
	return saved
}

func TestAnEditKeepsEveryOtherByte(t *testing.T) {
	for name, save := range forms {
		raw := []byte(save(before))
		if got := string(patch.Edited(raw, edits(decode.Source(raw)))); got != save(after) {
			t.Errorf("%s: got %q, want %q", name, got, save(after))
		}
	}
}

func TestANewLineEndsAsTheOneBesideIt(t *testing.T) {
	for text, want := range map[string]string{"a\nb\r\n": "a\n\r\nb\r\n", "a\rb": "a\r\rb", "ab": "ab\n"} {
		if got := string(patch.Edited([]byte(text), []source.Edit{{Start: 2, End: 2, Text: "\n"}})); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

// TestMain keeps the settings of this machine from git.
func TestMain(m *testing.M) {
	os.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	os.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	m.Run()
}

func git(t *testing.T, input string, args ...string) {
	t.Helper()
	_, err := exec.LookPath("git")
	testenv.Need(t, err)
	cmd := exec.Command("git", args...)
	cmd.Stdin = strings.NewReader(input)
	if out, err := cmd.CombinedOutput(); err != nil || len(out) > 0 && args[0] == "init" {
		t.Fatalf("git %v: %v: %s\n%s", args, err, out, input)
	}
}

// applies saves a file, and has git apply both forms of its patch.
func applies(t *testing.T, path string, save func(string) string) judge.Patch {
	t.Helper()
	write := func() {
		if err := os.WriteFile(path, []byte(save(before)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	write()
	p, err := patch.New(path, []byte(save(before)), []byte(save(after)))
	if err != nil || !utf8.ValidString(p.Text) {
		t.Fatalf("%v, or this is not UTF-8: %q", err, p.Text)
	}
	for _, form := range []string{p.Bytes, p.Text} {
		write()
		args := []string{"apply"}
		if p.ConvertsEnds {
			args = []string{"-c", "core.autocrlf=false", "apply"}
		}
		if p.Outside {
			args = append(args, "--unsafe-paths")
		}
		git(t, form, args...)
		if got, _ := os.ReadFile(path); string(got) != save(after) {
			t.Errorf("%q becomes %q by this:\n%s", path, got, form)
		}
	}
	return p
}

func TestGitAppliesThePatchOfAnyFileUnderAnyName(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, save := range forms {
		applies(t, "a.py", save)
	}
	for _, name := range []string{"로봇 청소기.py", "a\u2005b.py", `"q" \ $x.py`, "tab\tline\n.py", "\xb7\xce.py", "a 2020-01-01 00:00:00", "-a.py", "b/a b/c.py"} {
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		applies(t, name, forms["UTF-8"])
		applies(t, name, forms["CP949"])
	}
}

func TestGitAppliesThePatchFromTheWorkingFolder(t *testing.T) {
	for _, inRepository := range []bool{false, true} {
		top := t.TempDir()
		t.Chdir(top)
		if inRepository {
			git(t, "", "init", "--quiet")
		}
		for _, err := range []error{os.MkdirAll("here/below", 0o777), os.Symlink("here", "link"), os.Symlink("below", "here/link")} {
			if err != nil {
				t.Fatal(err)
			}
		}
		t.Chdir(filepath.Join(top, "link"))
		for path, outside := range map[string]bool{"a.py": false, "./link/a.py": false, top + "/here/below/a.py": false, "../a.py": true, "link/../../b.py": true} {
			for _, form := range []string{"UTF-8", "CP949"} {
				if p := applies(t, path, forms[form]); p.Outside != outside {
					t.Errorf("%s: Outside is %v", path, p.Outside)
				}
			}
		}
	}
}

func TestAPatchChangesNoNamesakeFromAnyFolderOfARepository(t *testing.T) {
	top := t.TempDir()
	t.Chdir(top)
	git(t, "", "init", "--quiet")
	folders := []string{".", "hw", "hw/hw", "a", "a/a", "a/hw"}
	reset := func() {
		for _, folder := range folders {
			err := errors.Join(os.MkdirAll(filepath.Join(top, folder), 0o777), os.WriteFile(filepath.Join(top, folder, "a.py"), []byte(before), 0o666))
			if err != nil {
				t.Fatal(err)
			}
		}
	}
	changed := func() (all []string) {
		for _, folder := range folders {
			if got, _ := os.ReadFile(filepath.Join(top, folder, "a.py")); string(got) != before {
				all = append(all, folder)
			}
		}
		return all
	}

	for _, here := range folders {
		for _, checked := range folders {
			reset()
			t.Chdir(filepath.Join(top, here))
			p := applies(t, filepath.Join(top, checked, "a.py"), forms["UTF-8"])
			if got := changed(); !slices.Equal(got, []string{checked}) {
				t.Errorf("from %s, the patch for %s changes the files in %v", here, checked, got)
			}

			// In another folder git may pass the file over.
			reset()
			git(t, p.Bytes, "-C", filepath.Join(top, "a"), "apply", "--unsafe-paths")
			if got := changed(); got != nil && !slices.Equal(got, []string{checked}) {
				t.Errorf("made in %s and applied in a, the patch for %s changes the files in %v", here, checked, got)
			}
		}
	}
}

func TestGitAppliesThePatchHoweverItIsSetUp(t *testing.T) {
	for _, hash := range []string{"sha1", "sha256"} {
		for _, autoCRLF := range []string{"false", "true", "input"} {
			t.Chdir(t.TempDir())
			git(t, "", "init", "--quiet", "--object-format="+hash)
			git(t, "", "config", "core.autocrlf", autoCRLF)
			for _, form := range []string{"UTF-8", "CRLF", "CP949", "CP949, and noise"} {
				if p := applies(t, "a.py", forms[form]); p.ConvertsEnds != (autoCRLF != "false") {
					t.Errorf("with autocrlf=%s, ConvertsEnds is %t", autoCRLF, p.ConvertsEnds)
				}
			}
		}
	}
}

func TestAPatchIsPlainTextWhereItCanBe(t *testing.T) {
	t.Chdir(t.TempDir())
	p := applies(t, "a b.py", forms["CRLF"])
	if p.Text != p.Bytes || !strings.HasPrefix(p.Text, "diff --git a/a b.py b/a b.py\n--- a/a b.py\t\n+++ b/a b.py\t\n@@ -1,") {
		t.Errorf("got %q", p.Text)
	}
	if _, err := patch.New("gone.py", nil, nil); err == nil {
		t.Error("a file that is gone has a patch")
	}
}

func TestPeopleAreShownTheChangedLinesAsText(t *testing.T) {
	t.Chdir(t.TempDir())
	want := [][]judge.DiffLine{{
		{Change: judge.Unchanged, Number: 1, Text: "# 로봇 청소기"},
		{Change: judge.Removed, Number: 2, Text: "if 행 < n:\t# 똠방각하"},
		{Change: judge.Added, Text: "if 행 < m:\t# 똠방각하"},
		{Change: judge.Unchanged, Number: 3, Text: "\tmove() "},
		{Change: judge.Added, Text: "\t열 = 0"},
		{Change: judge.Unchanged, Number: 4},
	}, {
		{Change: judge.Unchanged, Number: 10},
		{Change: judge.Removed, Number: 11, Text: "print(행)"},
		{Change: judge.Added, Text: "print(열)"},
	}}
	for _, form := range []string{"CP949", "CR", "a final newline"} {
		if diff := cmp.Diff(want, applies(t, "a.py", forms[form]).Diff); diff != "" {
			t.Errorf("%s: -want +got:\n%s", form, diff)
		}
	}
}
