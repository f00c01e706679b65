package toolchain

import (
	"cmp"
	"io/fs"
	"math"
	"os"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// A mainClass is a compiled class with a method that some JVM would start.
type mainClass struct {
	name      string // its binary name, such as "a.b.Outer$Inner"
	isClassic bool   // it is public static void main(String[]), which the judge's needed
}

// simpleName returns the name without its package.
func (c mainClass) simpleName() string { return c.name[strings.LastIndexByte(c.name, '.')+1:] }

// mainClasses returns those that the compiler has made.
func (b *build) mainClasses() (found []mainClass, err error) {
	built := os.DirFS(b.dir)
	err = fs.WalkDir(built, ".", func(path string, entry fs.DirEntry, err error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		if err != nil || !isClass || entry.IsDir() {
			return err
		}
		class, err := fs.ReadFile(built, path)
		if err != nil {
			return err
		}
		methods, err := methodsOf(class)
		if slices.ContainsFunc(methods, method.isMain) {
			isClassic := slices.ContainsFunc(methods, method.isClassicMain)
			found = append(found, mainClass{strings.ReplaceAll(name, "/", "."), isClassic})
		}
		return err
	})
	return found, err
}

const (
	takesArguments = "([Ljava/lang/String;)V"
	takesNothing   = "()V"
	publicStatic   = 0x0001 | 0x0008
)

func (m method) isMain() bool {
	return m.name == "main" && (m.descriptor == takesArguments || m.descriptor == takesNothing)
}

func (m method) isClassicMain() bool {
	return m.name == "main" && m.descriptor == takesArguments && m.access&publicStatic == publicStatic
}

// chooseMain sets the class to start. Of several it prefers one that the judge could start, then
// those with the likely names in order, and then the first in the source. With none it is the likeliest.
func (b *build) chooseMain(classes []mainClass, likely ...string) error {
	if len(classes) == 0 {
		b.Main = likely[0]
		return nil
	}
	if slices.ContainsFunc(classes, func(c mainClass) bool { return c.isClassic }) {
		classes = slices.DeleteFunc(slices.Clone(classes), func(c mainClass) bool { return !c.isClassic })
	}
	f := b.tokens()
	rank := func(c mainClass) int {
		if i := slices.Index(likely, c.simpleName()); i >= 0 {
			return i - len(likely)
		}
		innermost := c.simpleName()[strings.LastIndexByte(c.simpleName(), '$')+1:]
		if declared := f.Find(declaresAny.Where("name", innermost)); declared != nil {
			return declared[0].First
		}
		return math.MaxInt
	}
	b.Main = slices.MinFunc(classes, func(x, y mainClass) int { return cmp.Compare(rank(x), rank(y)) }).name
	if strings.ContainsAny(b.Main[:1], "-@") { // which Kotlin allows, between backticks
		return message.ClassLikeAnOption(b.Main)
	}
	return nil
}
