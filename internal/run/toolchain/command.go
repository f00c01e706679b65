package toolchain

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/file"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/run/sandbox"
)

// Command returns the program that args start in the current folder. It may
// read that folder, the files that args name and the toolchains, and gets the
// judge's most generous limits.
func (b *Builder) Command(args []string) (*Program, error) {
	dir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	program, err := exec.LookPath(args[0])
	if errors.Is(err, exec.ErrDot) || err == nil { // Windows finds sol.exe in the current folder, as its users expect
		program, err = filepath.Abs(program)
	}
	if err != nil {
		return nil, message.NotACommand(args[0])
	}
	read, path := append(around(program), dir), os.Getenv("PATH")
	for _, tool := range b.installed() {
		read = append(read, tool.read...)
		// A version manager's shim would need the user's home folder and settings.
		bin := filepath.Dir(tool.Path)
		found, err := lookPath(filepath.Base(tool.Path))
		if err == nil && filepath.Dir(found) == tool.foundIn && file.Resolve(found) != file.Resolve(tool.Path) {
			path = bin + listSeparator + path
			if real, err := exec.LookPath(filepath.Join(bin, args[0])); err == nil && filepath.Dir(found) == filepath.Dir(program) {
				program = real
			}
		}
	}
	if filepath.Base(filepath.Dir(program)) == "shims" { // one for a language that we do not know
		read = append(read, prefixOf(program))
	}
	if home := filepath.Dir(file.Resolve(program)); filepath.Base(program) == "dotnet" { // whose parts lie beside it
		read = append(read, filepath.Join(home, "host"), filepath.Join(home, "shared"))
	}
	for _, arg := range args[1:] {
		for _, name := range append(strings.FieldsFunc(arg, func(c rune) bool { return c == '=' || c == filepath.ListSeparator }), arg) {
			if abs, err := filepath.Abs(name); err == nil {
				read = append(read, abs)
			}
		}
	}
	p := &Program{Limit: cmp.Or(b.opts.Time, 8*time.Second)}
	p.fresh = recipe{
		box:  sandbox.Config{Mode: b.opts.Sandbox, Memory: cmp.Or(b.opts.Memory, 1056*megabyte), Read: read, Env: []string{"PATH=" + path}, Inherit: true},
		args: slices.Concat([]string{program}, args[1:]), dir: dir,
		limit: p.Limit, cost: 15 * time.Millisecond, languages: Languages, rename: strings.NewReplacer(),
	}
	p.Fresh = p.keep(p.fresh)
	return p, nil
}

// installed returns every toolchain that can be found.
func (b *Builder) installed() []Tool {
	tools := make([]Tool, len(Languages))
	var finding sync.WaitGroup
	for i, l := range Languages {
		finding.Go(func() { tools[i], _ = b.Tool(l) })
	}
	finding.Wait()
	return slices.DeleteFunc(tools, func(t Tool) bool { return t.Path == "" })
}
