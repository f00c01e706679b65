package toolchain

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

// This file holds each [buildFunc]: what a language needs beyond one command.

var (
	noStaticLink      = regexp.MustCompile(`cannot find -l|library .*not found|-static`)
	precompiledHeader = regexp.MustCompile(`(?i)#\s*include\s*["<]((?:pch|stdafx)\.h)[">]`)
)

// commonHeaders is what people keep in a precompiled header.
const commonHeaders = `#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
using namespace std;
#endif
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
`

func buildC(ctx context.Context, j *build) error {
	switch runtime.GOOS { // where the stack's size is set by the linker
	case "darwin":
		j.flags = append(j.flags, "!-static", "-Wl,-stack_size,0x10000000")
	case "windows":
		j.flags = append(j.flags, "-Wl,--stack,0x10000000")
	}
	compile := func() error {
		err := j.compile(ctx)
		if err != nil && noStaticLink.MatchString(j.Log) {
			j.flags = append(j.flags, "!-static")
			err = j.compile(ctx)
		}
		return err
	}
	err := compile()
	header := submatch(precompiledHeader, j.Source)
	if err == nil || header == "" || j.builder.opts.Strict || !strings.Contains(j.Log, header) {
		return err
	}
	j.Warnings = []string{fmt.Sprintf("the judge would refuse this: it had no %s, so remove that #include", header)}
	j.flags = append(j.flags, "-I.")
	for _, content := range []string{"", commonHeaders} {
		j.furnish = func(dir string) error { return os.WriteFile(filepath.Join(dir, header), []byte(content), 0o600) }
		if err = compile(); err == nil {
			break
		}
	}
	return err
}

var codingComment = regexp.MustCompile(`(?m)^([ \t\f]*#.*coding[:=][ \t]*)[-\w.]+`)

// buildPython makes a comment that names the encoding true again.
func buildPython(ctx context.Context, j *build) error {
	lines := strings.SplitAfterN(j.Source, "\n", 3)
	for i := range min(2, len(lines)) {
		lines[i] = codingComment.ReplaceAllString(lines[i], "${1}utf-8")
	}
	j.Source = strings.Join(lines, "")
	return j.compile(ctx)
}

var publicType = regexp.MustCompile(`\bpublic\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\s+([\pL\pM\pN_$]+)`)

func buildJava(ctx context.Context, j *build) error {
	if j.Main = "Main"; j.builder.opts.Strict {
		return j.compile(ctx)
	}
	// Only a public class has to be in a file of its own name.
	code, public := j.language.code(j.Source), "Main"
	for _, m := range publicType.FindAllStringSubmatchIndex(code, -1) {
		if before := code[:m[0]]; strings.Count(before, "{") == strings.Count(before, "}") {
			if public = code[m[2]:m[3]]; public != "Main" {
				j.Source = j.Source[:m[0]] + "      " + j.Source[m[0]+len("public"):]
			}
			break
		}
	}
	if err := j.compile(ctx); err != nil {
		return err
	}
	var err error
	if j.Main, err = mainClass(j.dir, public); j.Main != "Main" || public != "Main" {
		j.Warnings = []string{fmt.Sprintf("the judge would refuse this: it needs a class Main and no package, not %s", j.Main)}
	}
	return err
}

const kotlinRuntime = listSeparator + "{home}/lib/kotlin-stdlib.jar"

func buildKotlin(ctx context.Context, j *build) (err error) {
	if err = j.compile(ctx); err == nil {
		j.Main, err = mainClass(j.dir, "MainKt")
	}
	return err
}

// mainClass returns the compiled class that has a main method: of several, the
// one with the likely name.
func mainClass(dir, likely string) (string, error) {
	best, bestScore := likely, 0
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, _ fs.DirEntry, err error) error {
		name, isClass := strings.CutSuffix(path, ".class")
		if err != nil || !isClass {
			return err
		}
		class, err := os.ReadFile(filepath.Join(dir, path))
		score := 0
		for _, clue := range []bool{ // the weightiest first
			bytes.Contains(class, []byte("\x01\x00\x04main")),
			bytes.Contains(class, []byte("([Ljava/lang/String;)V")),
			filepath.Base(name) == likely,
			!strings.Contains(name, "$"),
		} {
			if score *= 2; clue {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = strings.ReplaceAll(name, "/", "."), score
		}
		return err
	})
	return best, err
}

// goSample imports what solutions commonly do.
const goSample = `package main
import (_ "bufio"; _ "container/list"; _ "fmt"; _ "io/ioutil"; _ "log"; _ "math"; _ "os"; _ "sort"; _ "strconv"; _ "strings")
func main() {}
`

// buildGo spares each solution from compiling the standard library, without a
// cache that it could poison: it gets links to the one that the sample filled.
func buildGo(ctx context.Context, j *build) error {
	if j.Source == goSample {
		return j.compile(ctx, "GOCACHE={scratch}/out/cache")
	}
	sample, err := j.builder.build(ctx, j.language, goSample)
	if err != nil {
		return err
	}
	seed := filepath.Join(sample.dir, "cache")
	j.read = []string{seed}
	j.furnish = func(out string) error {
		return fs.WalkDir(os.DirFS(seed), ".", func(path string, entry fs.DirEntry, err error) error {
			link := filepath.Join(out, "..", "cache", path)
			if err != nil || entry.IsDir() {
				return errors.Join(err, os.Mkdir(link, 0o700))
			}
			if strings.Contains(path, "/") { // the files at the top are ones that go rewrites
				_ = os.Symlink(filepath.Join(seed, path), link) // without links the build is only slower
			}
			return nil
		})
	}
	return j.compile(ctx, "GOCACHE={scratch}/cache")
}
