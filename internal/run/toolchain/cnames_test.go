package toolchain

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

var judgesCompiler = flag.String("judges-compiler", "", "rewrite cnames.txt with this g++ 10")

// tabulated holds the standard headers of C++17, and the commonest of C's.
var tabulated = strings.Fields(`bits/stdc++.h algorithm any array atomic bitset cassert ccomplex cctype cerrno cfenv cfloat
	charconv chrono cinttypes climits clocale cmath codecvt complex condition_variable csetjmp csignal cstdarg cstddef cstdint
	cstdio cstdlib cstring ctgmath ctime cuchar cwchar cwctype deque exception execution filesystem forward_list fstream
	functional future initializer_list iomanip ios iosfwd iostream istream iterator limits list locale map memory
	memory_resource mutex new numeric optional ostream queue random ratio regex scoped_allocator set shared_mutex sstream
	stack stdexcept streambuf string string_view strstream system_error thread tuple type_traits typeindex typeinfo
	unordered_map unordered_set utility valarray variant vector
	ctype.h malloc.h math.h memory.h stdio.h stdlib.h string.h strings.h time.h unistd.h`)

// declaredBy asks a compiler which of the words in a header are names that a program would clash with.
func declaredBy(t *testing.T, compiler, header string) (names []string) {
	run := func(text string, flags ...string) string {
		cmd := exec.Command(compiler, append(flags, "-std=gnu++17", "-O2", "-x", "c++", "-")...)
		cmd.Stdin, cmd.Env = strings.NewReader(text), append(os.Environ(), "LC_ALL=C")
		out, _ := cmd.CombinedOutput() // most probes fail
		return string(out)
	}
	probe := "#include <" + header + ">\nnamespace std {}\nusing namespace std;\n"
	words := slices.Compact(slices.Sorted(slices.Values(regexp.MustCompile(`\b[a-z]\w*`).FindAllString(run(probe, "-E", "-P"), -1))))
	for i, word := range words {
		probe += fmt.Sprintf("#line %d\nnamespace probe%[1]d { using ::%s; }\n", i+1, word)
	}
	log := run(probe, "-fsyntax-only", "-fno-diagnostics-show-caret")
	undeclared := map[string]bool{}
	for _, m := range regexp.MustCompile(`<stdin>:(\d+):\d+: error: (?:.* has not been declared|expected)`).FindAllStringSubmatch(log, -1) {
		undeclared[m[1]] = true
	}
	for i, word := range words {
		if !undeclared[fmt.Sprint(i+1)] {
			names = append(names, word)
		}
	}
	if len(undeclared) == 0 {
		t.Fatalf("%s: %s", header, log)
	}
	return names
}

func TestTheJudgesNames(t *testing.T) {
	if *judgesCompiler != "" {
		headersOf, namesOf := map[string]string{}, map[string]string{}
		for _, header := range tabulated {
			for _, name := range declaredBy(t, *judgesCompiler, header) {
				headersOf[name] = strings.TrimSpace(headersOf[name] + " " + header)
			}
		}
		for _, name := range slices.Sorted(maps.Keys(headersOf)) {
			namesOf[headersOf[name]] += " " + name
		}
		judgesNames = ""
		for _, headers := range slices.Sorted(maps.Keys(namesOf)) {
			judgesNames += headers + ":" + namesOf[headers] + "\n"
		}
		if err := os.WriteFile("cnames.txt", []byte(judgesNames), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	for header, names := range map[string]map[string]bool{
		"iostream":      {"visit": false, "count": false, "queue": false, "floor": false, "left": true, "next": true, "time": true, "int": false},
		"algorithm":     {"visit": false, "count": true, "rotate": true},
		"cmath":         {"y1": true, "floor": true},
		"bits/stdc++.h": {"visit": true, "robot": false},
	} {
		for name, want := range names {
			if judgeDeclares(" # include<"+header+">\n// #include <queue>", name) != want {
				t.Errorf("%s declares %s: want %t", header, name, want)
			}
		}
	}
}

// withLibcxx returns a builder whose compiler is clang with the library that every Mac has.
func withLibcxx(t *testing.T) *Builder {
	clang, err := lookPath("clang++-19", "clang++")
	testenv.Need(t, err)
	wrapper := script(t, "exec "+clang+` -stdlib=libc++ "$@"`)
	probe := exec.Command(wrapper, "-fsyntax-only", "-x", "c++", "-")
	probe.Stdin = strings.NewReader("#include <iostream>")
	testenv.Need(t, probe.Run())
	return faking(t, Options{Strict: true}, Tool{Path: wrapper, Version: "clang"})
}

// Each outcome but the last two is that of gcc 10.
func TestWithLibcxxANameMeansWhatItDidOnTheJudge(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	b := withLibcxx(t)
	const start = "#include <iostream>\nusing namespace std;\n"
	for _, c := range []struct{ text, want string }{
		{"bool visit[2]; int count = 3, floor, y1; struct queue { int count; } q; int main() { visit[0] = q.count + floor + y1; cout << count; }", "3"},
		{"#define N count\nint count; void search(long a, long, long, long) { N = a; } int main() { search(3, 0, 0, 0); cout << N; }", "3"},
		{"#include <set>\nint count = 2; int main() { set<int> s{1}; cout << count + s.count(1); }", "3"},
		{"struct Robot { int rotate() { return 1; } } r; int rotate = 2; int main() { cout << rotate + r.rotate(); }", "3"},
		{"#include <algorithm>\nint count; int main() { cout << count; }", "refused"},
		{"#include <bits/stdc++.h>\nint visit; int main() { cout << visit; }", "refused"},
		{"int next; int main() { cout << next; }", "refused"},
		{"int visit; int main() { cout << visit }", "refused"},
		{"#include <set>\nstruct A { int count(); }; int count; int main() { cout << count + set<int>().count(1); }", "library has a name count"},
		{"#include <ext/rope>\nint main() {}", "ext/rope, which is gcc's own"},
	} {
		if got := built(t, b, "a.cpp", start+c.text); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.text, got, c.want)
		}
	}
	if _, err := buildFirst(t, b, "a.cpp", start+"int visit; int main() { visit = 1; visit(); }"); !refused(err) ||
		strings.Contains(err.Error(), renamedMark) || strings.Contains(err.Error(), "ambiguous") {
		t.Errorf("the program's own error is told as: %v", err)
	}
}

func TestOurLibrarysLackOfANameFailsNoProgram(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	// With gcc 10, <algorithm> brought std::array and <iostream> no y1.
	for text, want := range map[string]string{
		"#include <algorithm>\nint y1[2], visit; int main() { array<int, 3> a; cout << a.size() + visit + y1[0]; }": "3",
		"#include <cstdio>\nint FILE; int main() {}":                                                                "refused",
		"int main() { vector<int> a(3); cout << a.size(); }":                                                        "refused",
	} {
		if got := built(t, builder(t, Options{Strict: true}), "a.cpp", "#include <iostream>\nusing namespace std;\n"+text); got != want {
			t.Errorf("%s: got %q, want %q", text, got, want)
		}
	}
}

// Each outcome is that of gcc 10.
func TestANameThatTheProgramsOwnHeaderBringsIsNotChanged(t *testing.T) {
	testenv.Slow(t)
	t.Parallel()
	const uses = "\n#include <iostream>\nusing namespace std;\nint %s = 3;\nint main() { cout << %[1]s; }"
	for library, b := range map[string]*Builder{"the usual library": builder(t, Options{Strict: true}), "libc++": withLibcxx(t)} {
		for _, c := range []struct{ includes, name, want string }{
			{"#include <signal.h>", "signal", "refused"},
			{"#include <csignal>", "raise", "refused"},
			{"#include <fcntl.h>\n#ifdef _WIN32\n#include <windows.h>\n#endif", "open", "refused"},
			{"#include <mutex>", "lock", "refused"},
			{"#include <sys/time.h>\n#include <signal.h>", "visit", "3"},
			{"#include <mutex>", "count", "3"},
		} {
			if got := built(t, b, "a.cpp", c.includes+fmt.Sprintf(uses, c.name)); got != c.want {
				t.Errorf("%s, %s with %s: got %q, want %q", library, c.name, c.includes, got, c.want)
			}
		}
	}
}

func TestMinGWsFunctionsAreRefusedAsByTheJudge(t *testing.T) {
	gcc, err := lookPath("gcc")
	testenv.Need(t, err)
	mingw := faking(t, Options{}, Tool{Path: script(t, "exec "+gcc+` -Wl,-u,scanf,--defsym=scanf_s=scanf "$@"`)})
	const reads = "#include <stdio.h>\nint main(void) { int n; scanf_s(\"%d\", &n); printf(\"%d\", n); }"
	if _, err := buildFirst(t, mingw, "a.c", reads); !refused(err) || !strings.Contains(err.Error(), "The judge had no scanf_s, which") {
		t.Errorf("got %v", err)
	}
	if got := built(t, mingw, "a.c", "#define scanf_s scanf\n"+reads); got != "3" {
		t.Errorf("with a definition of its own, got %q", got)
	}
}
