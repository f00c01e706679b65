package toolchain

import (
	"context"
	"path/filepath"
	"regexp"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
)

const rustup = "https://rustup.rs"

var rust = &Language{
	Name: "rust", Extensions: []string{".rs"},
	time: 2 * time.Second, memory: 528 * megabyte, cost: time.Millisecond,
	finder: finder{[]string{"rustc"}, rustBehind, version{1, 56}}, install: installer{"rustc", rustup, rustup, rustup},
	file: "Main.rs", sample: "fn main() {}", build: buildRust, run: runExecutable,
	Syntax: source.Rust,
	onlyLF: true,
	logger: logger{function: "crate::cleanroom_at", suffix: "\n" + embedded("watch.rs")},
	complaint: complaint{
		frame:    regexp.MustCompile(`panicked at .*Main\.rs:(\d+)`),
		overflow: regexp.MustCompile(`has overflowed its stack`), outOfMemory: regexp.MustCompile(`memory allocation of \d+ bytes failed`),
	},
}

func rustBehind(ctx context.Context, path string) (Tool, error) {
	root, err := linesOf(ctx, path, 1, "--print", "sysroot")
	if err != nil {
		return Tool{}, err
	}
	return finder{commands: []string{filepath.Join(root[0], "bin", "rustc"), path}, behind: asItIs}.find(ctx)
}

func buildRust(ctx context.Context, b *build) error {
	return b.compile(ctx, compilation{args: []string{b.tool.Path, "--edition", "2021", "-O", "-A", "warnings", "-o", executable, "Main.rs"}})
}
