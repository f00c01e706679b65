package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

func TestTheMethodsOfAClassAreReadPastEveryKindOfConstant(t *testing.T) {
	const text = `public class Main implements Runnable {
		static final long BIG = 1L << 40; double half = 0.5; float third = 0.3f; int wide = 1 << 20;
		public void run() { Runnable r = () -> System.out.println("a" + half); r.run(); }
		public static void main(String[] a) {}
	}`
	p := mustBuild(t, Options{Cold: true}, "a.java", text)
	class, err := os.ReadFile(filepath.Join(p.built.dir, "Main.class"))
	if err != nil {
		t.Fatal(err)
	}
	methods, err := methodsOf(class)
	for _, want := range []method{{1, "run", takesNothing}, {publicStatic, "main", takesArguments}} {
		if err != nil || !slices.Contains(methods, want) {
			t.Errorf("got %v and %v, want %v among them", methods, err, want)
		}
	}
	for length := range len(class) / 2 {
		if _, err := methodsOf(class[:length]); !errors.Is(err, errBrokenClass) {
			t.Fatalf("its first %d bytes give the error %v", length, err)
		}
	}
}

func TestWhichClassIsStarted(t *testing.T) {
	const text = "class Z { class Y {} } class A {} class Solution {} class Main {}"
	classic := func(name string) mainClass { return mainClass{name, true} }
	for want, classes := range map[string][]mainClass{
		"Main":       nil,
		"p.Main":     {classic("p.A"), classic("p.Main"), classic("p.Solution")},
		"Solution":   {classic("A"), classic("Solution"), classic("Z")},
		"Z$Y":        {classic("A"), classic("Made"), classic("Z$Y")},
		"A":          {classic("A"), {name: "Main"}},
		"p.Solution": {{name: "p.A"}, {name: "p.Solution"}},
	} {
		b := build{language: java, Source: text}
		if err := b.chooseMain(classes, "Main", "Solution"); err != nil || b.Main != want {
			t.Errorf("of %v: got %s and %v, want %s", classes, b.Main, err, want)
		}
	}
}
