package check_test

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/check"
	"github.com/cleanroom-oracle/cleanroom/internal/rooms/corpus"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
	"github.com/cleanroom-oracle/cleanroom/internal/search/hunt"
)

// BenchmarkRunners times whole confined checks, with the build cached, beside
// a bash loop that starts the same program on the same mix of rooms.
func BenchmarkRunners(b *testing.B) {
	const cases = 3000
	const java = "java -Xms1024m -Xmx1920m -Xss512m -XX:+UseSerialGC "
	for _, c := range []struct {
		file, build, run string
		looped           int // of the rooms, as many as the loop gets through in some seconds
	}{
		{solutions + "right/loop.c", `gcc -O2 -static "$FILE" -o main`, "./main", cases},
		{solutions + "right/loop.cpp", `g++ -O2 -static "$FILE" -o main`, "./main", cases},
		{"../../examples/right.py", "", `"$TOOL" -W ignore "$FILE"`, 500},
		{solutions + "right/Main.java", `javac -d . "$FILE"`, java + "Main", 200},
		{solutions + "right/platform.js", "", `"$TOOL" --stack-size=65536 "$FILE"`, 200},
		{solutions + "right/robot.kt", `kotlinc "$FILE" -include-runtime -d main.jar`, java + "-jar main.jar", 100},
	} {
		language := toolchain.ByExtension(c.file)
		b.Run(language.Name, func(b *testing.B) {
			file, _ := filepath.Abs(c.file)
			dir, tool := b.TempDir(), need(b, language)
			bash := func(script string) error {
				cmd := exec.Command("bash", "-ec", script)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "FILE="+file, "TOOL="+tool.Path)
				if out, err := cmd.CombinedOutput(); err != nil {
					return fmt.Errorf("%w: %s", err, out)
				}
				return nil
			}
			testenv.Need(b, bash(c.build))
			req := request(file)
			runOne(b, req)
			req.Plan.Seed, req.Plan.Cases = 1, cases
			rooms := slices.Collect(req.Plan.Rooms(time.Now(), time.Millisecond))
			for i := range c.looped {
				if err := corpus.Write(dir, corpus.Case{Name: fmt.Sprint(i), Room: rooms[i*cases/c.looped]}); err != nil {
					b.Fatal(err)
				}
			}

			var ours, loop time.Duration
			for b.Loop() {
				began := time.Now()
				if err := bash(`for f in *.in; do ` + c.run + ` <"$f" >got; diff -qZ got "${f%.in}.out"; done`); err != nil {
					b.Fatal(err)
				}
				loop, began = loop+time.Since(began), time.Now()
				if got := runOne(b, req); got.Verdict != judge.Accepted || got.Warnings != nil {
					b.Fatal(got)
				}
				ours += time.Since(began)
			}
			rate, loopRate := float64(b.N*cases)/ours.Seconds(), float64(b.N*c.looped)/loop.Seconds()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(rate, "cases/s")
			b.ReportMetric(loopRate, "loop-cases/s")
			b.ReportMetric(rate/loopRate, "×loop")
		})
	}
}

// BenchmarkReport times a default check from start to report, with every build
// cached, and sets it beside that of a right program in the same language.
func BenchmarkReport(b *testing.B) {
	for _, group := range [][]string{
		{"right/loop.c", "wrong/counter.c", "wrong/negative_modulo.c"},
		{"right/exit.py", "wrong/two_faults.py", "wrong/deep.py", "wrong/on_the_spot.py"},
		{"right/Main.java", "wrong/fixed_order.java", "wrong/endless.java"},
		{"right/platform.js", "wrong/no_reverse.js", "wrong/crashes.js", "wrong/endless.js"},
	} {
		var right time.Duration
		for _, name := range group {
			b.Run(filepath.Base(name), func(b *testing.B) {
				req := request(solutions + name)
				req.Plan.Seed, req.Plan.Cases = 1, hunt.DefaultCases
				runOne(b, req)
				for b.Loop() {
					runOne(b, req)
				}
				took := b.Elapsed() / time.Duration(b.N)
				right = cmp.Or(right, took)
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(took.Seconds(), "s")
				b.ReportMetric(float64(took)/float64(right), "×right")
			})
		}
	}
}

// BenchmarkFix times the search for an edit, with none of its builds cached, and sets it beside the
// default check of a right program in the same language, which is the least that a proof can take.
func BenchmarkFix(b *testing.B) {
	for _, name := range []string{"missing_break.py", "rows_by_character.py", "x_and_y.js", "counter.c", "table_and_bound.cpp", "goes_on.java"} {
		b.Run(name, func(b *testing.B) {
			req := request("../../testdata/edits/" + name)
			req.Plan.Seed, req.Plan.Cases, req.Options.Time, req.Options.Tools = 1, hunt.DefaultCases, time.Second, toolchain.NewTools(b.Context())
			right := request(solutions + map[string]string{".py": "right/exit.py", ".js": "right/platform.js", ".c": "right/loop.c", ".cpp": "right/loop.cpp", ".java": "right/Main.java"}[filepath.Ext(name)])
			right.Plan, right.Options.Tools = req.Plan, req.Options.Tools
			runOne(b, right)

			var search, whole time.Duration
			for b.Loop() {
				req.Options.Cache = b.TempDir()
				results := []judge.Result{runOne(b, req)}
				began := time.Now()
				if err := check.Fix(b.Context(), req, results); err != nil || results[0].Fix == nil {
					b.Fatal(results, err)
				}
				search += time.Since(began)
				whole += runOne(b, right).Time
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(search.Seconds()/float64(b.N), "s")
			b.ReportMetric(float64(search)/float64(whole), "×right")
		})
	}
}

// BenchmarkClass checks folders of C files, a third of them wrong, with an empty build cache.
func BenchmarkClass(b *testing.B) {
	need(b, toolchain.ByName("c"))
	for _, files := range []int{30, 300} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			dir := b.TempDir()
			for i := range files {
				source, err := os.ReadFile(solutions + []string{"right/loop.c", "right/loop.c", "wrong/counter.c"}[i%3])
				if err == nil {
					err = os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".c")), fmt.Append(source, "// ", i), 0o600)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			req := request(dir)
			req.Plan.Cases = hunt.DefaultCases
			for b.Loop() {
				req.Options.Cache = b.TempDir()
				if results, err := check.Run(b.Context(), req); err != nil || len(results) != files || results[0].Verdict != judge.Accepted {
					b.Fatal(results, err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N*files), "s/file")
			b.ReportMetric(float64(memory.Sys)/(1<<20), "peak-MB")
		})
	}
}
