package toolchain

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

// Each of these reads N from a file, and then goes round a loop while it is not ANSWER, which it prints.
var draftable = map[string]struct {
	text    string
	bundled bool
}{
	"a.py": {"# coding: cp949\nimport sys\nsys.stdin = open('input.txt')\nif __name__ == '__main__':\n  n = int(input().split()[0]) # 행\n  while n != ANSWER: n = min(n + 1, 9)\n  print(n)", true},
	"a.js": {`let n = parseInt(require("fs").readFileSync("input.txt", "utf8"));
		if (require.main === module) while (n !== ANSWER) { n = Math.min(n + 1, 9); }
		console.log(n); // the end`, true},
	"a.mjs": {`import fs from "fs"; let n = parseInt(fs.readFileSync("input.txt", "utf8"));
		while (n !== ANSWER) { n = Math.min(n + 1, 9); } console.log(n);`, false},
	"a.cpp": {`#include <cstdio>
		#define MOST 9
		volatile int n;
		int main(int argc, char **argv) { freopen("input.txt", "r", stdin); scanf("%d", &n); do { n += n < MOST; } while (n != ANSWER); printf("%d", n); } // the end`, true},
	"a.c": {`#include <stdio.h>
		volatile int n;
		int main() { freopen("input.txt", "r", stdin); scanf("%d", &n); while (n != ANSWER) { n += n < 9; } printf("%d", n); }`, false},
	"a.java": {`package boj.gold; import java.util.*;
		class Counter { static int next(int n) { return Math.min(n + 1, 9); } }
		public class Robot { public static void main(String[] a) throws Exception {
			for (int n = new Scanner(new java.io.File("input.txt")).nextInt(); ; n = Counter.next(n)) { if (n == ANSWER) { System.out.print(n); return; } } } }`, true},
}

func TestEachDraftRunsAsItsOwnTextAndLeavesNoBuild(t *testing.T) {
	testenv.Slow(t)
	for name, c := range draftable {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			cache := t.TempDir()
			b := builder(t, Options{Cache: cache})
			with := func(answer string) string { return strings.ReplaceAll(c.text, "ANSWER", answer) }
			p, err := buildFirst(t, b, name, with("4"))
			if err != nil {
				t.Fatal(err)
			}
			var builds atomic.Int64
			drafts := p.Drafts([]string{with("5"), with("no such"), with("99"), with("7")}, func(time.Duration) { builds.Add(1) })
			for i, want := range map[int]string{0: "5", 3: "7"} {
				if got := runIn(t, drafts[i], judge.Run{}.Room); strings.TrimSpace(got.Output) != want || !got.Ended() {
					t.Errorf("draft %d gives %+v, want %s", i, got, want)
				}
			}
			if o, err := drafts[1].Run(t.Context(), judge.Run{Deadline: time.Minute}); err == nil && o.Ended() {
				t.Errorf("a draft that is no program gives %+v", o)
			}
			if c.bundled {
				if o := runIn(t, drafts[2], judge.Run{}.Room); o.Failure() != judge.RuntimeError {
					t.Errorf("an endless draft gives %+v", o)
				}
			}
			if n := builds.Load(); n == 0 || drafts[0].Cost() > p.Fresh.Cost() {
				t.Errorf("%d builds were charged, and a run costs %v", n, drafts[0].Cost())
			}
			b.Close()
			if left, _ := filepath.Glob(filepath.Join(cache, "run-*")); left != nil {
				t.Errorf("%v is left", left)
			} else if kept, _ := os.ReadDir(cache); len(kept) == 0 || len(kept) > 2 { // the program, and perhaps its host
				t.Errorf("the cache holds %v", kept)
			}
		})
	}
}

func TestOnlyThePartsThatACompilerRefusesAreDropped(t *testing.T) {
	for log, want := range map[string]string{
		"Main.cpp:2:1: error: in the head":                       "a\na\nb\nc\nc\n",
		"Main.cpp:3:1: error: x\nMain.cpp:5:1: note: y":          "b\nc\nc\n",
		"Main.java:5: error: x":                                  "a\na\nc\nc\n",
		"Main.cpp:4:9:   required from here\nMain.cpp:7: error:": "b\n",
	} {
		b := bundle{head: "h\nh\n", parts: []string{"a\na\n", "b\n", "c\nc\n"}}
		dropped := b.dropPartsIn(log)
		if got := strings.Join(b.parts, ""); got != want || dropped != (len(want) < 10) {
			t.Errorf("%q leaves %q, want %q; dropped is %v", log, got, want, dropped)
		}
	}
}
