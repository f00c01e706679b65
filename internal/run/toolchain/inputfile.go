package toolchain

import (
	"cmp"
	"context"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cleanroom-oracle/cleanroom/gen"
	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/oracle"
)

// Patterns for the name of a file.
var (
	absolutePath = regexp.MustCompile(`^([A-Za-z]:[/\\]|~/|/[^/\s])`)
	device       = regexp.MustCompile(`^/(dev|proc)/`)
	likelyInput  = regexp.MustCompile(`(?i)\.(txt|in|dat)$`)
)

// stdinCopy is standard input as seen from the root folder, where the judge ran programs.
const stdinCopy = "dev/stdin"

var (
	fromTheRoot = source.MustCompile(`"dev/stdin"|"./dev/stdin"`)
	afterFolder = source.MustCompile("folder:STRING ,|+|/")

	writingMode = source.MustCompile(`"w"|"wb"|"wt"|"w+"|"wb+"|"w+b"|"w+t"|"a"|"ab"|"at"|"a+"`)
	namedMode   = source.MustCompile("mode =")
	newFile     = source.MustCompile("new File (")
	call        = source.MustCompile("function:NAME (")
	newStream   = source.MustCompile("ofstream NAME (")
)

// relativeStdin returns that name, if the source uses it.
func relativeStdin(f *source.File) []string {
	if f.Holds(fromTheRoot) {
		return []string{stdinCopy}
	}
	return nil
}

// paths returns the indexes of the strings that might name a file that the source reads.
func paths(f *source.File) []int {
	if !f.HasNameWith("open", "file", "fstream", "path") {
		return nil
	}
	const most = 200
	all := slices.DeleteFunc(f.Whole().OfKind(source.String), func(i int) bool {
		return f.Word(i) == "" || device.MatchString(f.Word(i)) || isWritten(f, i)
	})
	return all[:min(len(all), most)]
}

// isWritten reports whether the string at i names something that the program makes.
func isWritten(f *source.File, i int) bool {
	if f.Is(i+1, ",") && isWritingMode(f, i+2) {
		return true
	}
	if m, ok := f.Before(i, newFile); ok {
		i = m.First
	}
	m, isFirstArgument := f.Before(i, call)
	if !isFirstArgument {
		return false
	}
	function := f.At(m.At("function"))
	makes := function.NameHolds("ofstream", "outputstream", "writer", "printstream", "writefile", "appendfile", "mkdir", "makedirs")
	return makes || function.Text == "Create" || f.Follows(i, newStream)
}

// isWritingMode reports whether an argument is a mode that makes a file.
func isWritingMode(f *source.File, argument int) bool {
	if m, ok := f.Match(argument, namedMode); ok {
		argument = m.End
	}
	return f.Fits(argument, writingMode)
}

// writtenPaths returns the strings that name a file which the program makes.
func writtenPaths(f *source.File) (all []source.Token) {
	for _, i := range f.Whole().OfKind(source.String) {
		if isWritten(f, i) && !device.MatchString(f.At(i).Text) {
			all = append(all, f.At(i))
		}
	}
	return all
}

// absolutePaths returns those of the paths that no scratch folder can supply.
func absolutePaths(f *source.File) (all []source.Token) {
	for _, i := range paths(f) {
		if absolutePath.MatchString(f.At(i).Text) {
			all = append(all, f.At(i))
		}
	}
	return all
}

// relativeNames returns the files that a program might name with its strings,
// the likeliest first. Most are guesses.
func relativeNames(f *source.File) (names []string) {
	for _, i := range paths(f) {
		last := f.At(i).Text
		texts := []string{last}
		if m, ok := f.Before(i, afterFolder); ok && path.Ext(last) != "" {
			texts = append(texts, m.Get("folder")+last, m.Get("folder")+"/"+last)
		}
		for _, text := range texts {
			for _, name := range []string{text, path.Base(text), unescape(text, `\`), unescape(text, "")} {
				// On Linux, C:/Users would be a relative path.
				if drive := absolutePath.MatchString(name) && name[0] != '/'; !drive && canBeMade(name) {
					names = append(names, path.Clean("./"+filepath.ToSlash(name)))
				}
			}
		}
	}
	rank := func(name string) int { return len(name) + 1000*len(likelyInput.FindString(name)) }
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(rank(b)-rank(a), strings.Compare(a, b)) })
	return slices.Compact(names)
}

// canBeMade reports whether a name can be a file's in the scratch folder.
func canBeMade(name string) bool {
	const longest = 200
	full := path.Join(deepWork, name)
	isOurFolder := full == "." || strings.HasPrefix(deepWork+"/", full+"/")
	return len(name) < longest && filepath.IsLocal(full) && !isOurFolder && !unportable.MatchString(filepath.ToSlash(full))
}

// unportable matches what some system refuses in a file's name.
var unportable = regexp.MustCompile(`[\x00\n*?<>|"]|[ .](/|$)`)

// unescape reads backslashes. Before a letter that is no escape, Python keeps
// one and C drops it: stray is what to put there.
func unescape(text, stray string) string {
	var b strings.Builder
	for text != "" {
		c, _, rest, err := strconv.UnquoteChar(text, 0)
		if err != nil {
			b.WriteString(stray)
			text = text[1:]
			continue
		}
		b.WriteRune(c)
		text = rest
	}
	return b.String()
}

// inputFiles returns the names under which a program should find the room, and
// whether it was seen to need them. The source only suggests names; what the
// program does decides, so that a file which it writes is not the room.
func inputFiles(ctx context.Context, r recipe, f *source.File) (names []string, needed bool, err error) {
	for _, name := range relativeNames(f) {
		// No file may stand where a likelier one, or one of ours, needs a folder or stands itself.
		clashes := func(other string) bool {
			return strings.HasPrefix(other+"/", name+"/") || strings.HasPrefix(name, other+"/")
		}
		if !slices.ContainsFunc(slices.Concat(names, r.inputs, slices.Collect(maps.Keys(r.files))), clashes) {
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return nil, false, nil
	}
	probe := judge.Run{Room: gen.FromBytes([]byte{1, 1}), Deadline: min(r.limit, 200*time.Millisecond+8*r.cost)} // the open 4×4 room
	want := oracle.Count(probe.Room)
	try := func(names ...string) (o judge.Outcome) {
		if with := r; err == nil {
			with.inputs = slices.Concat(r.inputs, names)
			o, err = with.Run(ctx, probe)
		}
		return o
	}

	without := try()
	if err != nil || without.Answers(want) {
		return nil, false, err
	}
	// For want of a file a program hangs only in C, where it reads on regardless. Others throw.
	hangs, with := without.Failure() == judge.TimeLimit, without
	if !hangs || r.languages[0].unchecked {
		with = try(names...)
	}
	const anyChange = judge.InEnding | judge.InAnyText
	merelySlow := hangs && with.Time > probe.Deadline/2
	if merelySlow || !with.Differs(without, anyChange) {
		return slices.DeleteFunc(names, func(name string) bool { return !likelyInput.MatchString(name) }), false, err
	}
	const mostTries = 8
	for _, name := range names[:min(len(names), mostTries)] {
		if alone := try(name); alone.Answers(want) || !alone.Differs(with, anyChange) {
			return []string{name}, true, err
		}
	}
	return names, true, err
}
