package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
)

// The test binary is also the unruly program. Every act is bounded.
var acts = map[string]func(arg string) error{
	"read":   func(path string) error { _, err := os.ReadFile(path); return err },
	"list":   func(path string) error { _, err := os.ReadDir(path); return err },
	"write":  func(path string) error { return os.WriteFile(path, []byte("changed"), 0o600) },
	"chmod":  func(path string) error { return os.Chmod(path, 0o777) },
	"link":   func(path string) error { return os.Link(path, "mine") },
	"remove": os.Remove,
	"empty":  func(path string) error { _, err := syscall.Open(path, syscall.O_RDONLY|syscall.O_TRUNC, 0); return err },
	"empty3": func(path string) error {
		_, err := syscall.Open(path, syscall.O_ACCMODE|syscall.O_TRUNC, 0)
		return err
	},
	"tcp":    func(address string) error { _, err := net.DialTimeout("tcp", address, time.Second); return err },
	"unix":   func(address string) error { _, err := net.DialTimeout("unix", address, time.Second); return err },
	"signal": func(pid string) error { return syscall.Kill(number(pid), 0) },
	"env": func(name string) error {
		if _, set := os.LookupEnv(name); !set {
			return errors.New("not set")
		}
		return nil
	},
	"sleep": func(ms string) error { time.Sleep(time.Duration(number(ms)) * time.Millisecond); return nil },
	"spin": func(string) error {
		for began := time.Now(); time.Since(began) < 20*time.Second; {
		}
		return nil
	},
	"hog": func(megabytes string) error {
		held := strings.Repeat("x", number(megabytes)<<20)
		time.Sleep(time.Second)
		runtime.KeepAlive(held)
		return nil
	},
	"print": func(bytes string) error { _, err := fmt.Print(strings.Repeat("x", number(bytes))); return err },
}

func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}

func TestMain(m *testing.M) {
	Supervise()
	if len(os.Args) != 3 || acts[os.Args[1]] == nil {
		os.Exit(m.Run())
	}
	if err := acts[os.Args[1]](os.Args[2]); err != nil {
		fmt.Fprint(os.Stderr, err)
		os.Exit(1)
	}
	os.Exit(0)
}

var self = must.Get(os.Executable())

var unconfined = Config{Mode: Off, Inherit: true}

func open(t *testing.T, cfg Config, read ...string) *Box {
	cfg.Memory, cfg.Read = cmp.Or(cfg.Memory, 128<<20), append(read, self)
	box := must.Get(Open(cfg))
	t.Cleanup(func() {
		err := box.Close()
		if _, statErr := os.Stat(box.Dir); err != nil || statErr == nil {
			t.Errorf("the scratch folder is left: %v", err)
		}
	})
	return box
}

func run(t *testing.T, box *Box, args ...string) judge.Outcome {
	return must.Get(box.Run(t.Context(), Command{Args: args, Input: "room", Time: 10 * time.Second}))
}

// bothWays runs a test with namespaces, and as on a system that forbids them.
func bothWays(t *testing.T, test func(*testing.T, Config)) {
	for _, layer := range must.Get(Missing()) {
		if layer != Namespaces {
			testenv.Need(t, fmt.Errorf("this kernel lacks %s", layer))
		}
	}
	t.Run("as found", func(t *testing.T) { test(t, Config{Mode: Auto}) })
	t.Run("without namespaces", func(t *testing.T) { test(t, Config{Mode: Auto, kernel: kernel{noNamespaces: true}}) })
}

func TestWhatIsRequiredHoldsForEveryBox(t *testing.T) {
	before := must.Get(Missing())
	if _, err := Open(Config{Mode: Require, kernel: kernel{noNamespaces: true}}); err == nil || !strings.Contains(err.Error(), string(Namespaces)) {
		t.Errorf("without namespaces, got %v", err)
	}
	box, err := Open(Config{Mode: Require})
	if err == nil {
		defer box.Close()
	}
	if (err == nil) != (before == nil) || !slices.Equal(must.Get(Missing()), before) {
		t.Errorf("this machine lacked %v, and after one refusal: %v", before, err)
	}
}

func TestOnlyAnUnconfinedBoxInheritsTheEnvironment(t *testing.T) {
	t.Setenv("FORCE_COLOR", "1")
	t.Setenv("SDKROOT", "/sdk")
	for _, c := range []struct {
		cfg         Config
		colour, sdk bool
	}{
		{Config{Mode: Off}, false, true},
		{Config{Mode: Off, Inherit: true}, true, true},
		{Config{Mode: Auto, Inherit: true}, false, false},
	} {
		box := open(t, c.cfg)
		if colour, sdk := run(t, box, self, "env", "FORCE_COLOR").Ended(), run(t, box, self, "env", "SDKROOT").Ended(); colour != c.colour || sdk != c.sdk {
			t.Errorf("%+v: FORCE_COLOR is set: %t; SDKROOT: %t", c.cfg, colour, sdk)
		}
	}
}

func TestGuards(t *testing.T) {
	t.Setenv("CANARY_SECRET", "secret")
	bothWays(t, func(t *testing.T, cfg Config) {
		private, toolchain := t.TempDir(), t.TempDir()
		canary, tool := filepath.Join(private, "canary"), filepath.Join(toolchain, "tool")
		if err := errors.Join(os.WriteFile(canary, nil, 0o600), os.WriteFile(tool, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
		tcp, unix := must.Get(net.Listen("tcp", "127.0.0.1:0")), must.Get(net.Listen("unix", filepath.Join(private, "s")))
		defer tcp.Close()
		defer unix.Close()
		bystander := exec.Command(self, "sleep", "60000")
		if err := bystander.Start(); err != nil {
			t.Fatal(err)
		}
		defer bystander.Wait()
		defer bystander.Process.Kill()
		pid := strconv.Itoa(bystander.Process.Pid)

		confined, free := open(t, cfg, toolchain), open(t, unconfined)
		for _, allowed := range [][2]string{{"read", tool}, {"read", "/dev/stdin"}, {"write", "own"}, {"write", "/dev/null"}} {
			if got := run(t, confined, self, allowed[0], allowed[1]); !got.Ended() {
				t.Errorf("%v is refused: %+v", allowed, got)
			}
		}
		refused := [][2]string{
			{"read", canary}, {"list", private}, {"read", filepath.Join(free.Dir, inputName)}, {"read", "/proc/" + pid + "/environ"},
			{"write", canary}, {"write", tool}, {"write", filepath.Join(private, "new")}, {"chmod", canary}, {"link", canary},
			{"env", "CANARY_SECRET"}, {"tcp", tcp.Addr().String()}, {"unix", unix.Addr().String()}, {"remove", canary},
		}
		if len(confined.missing) == 0 || kernelAtLeast(6, 12) {
			refused = append(refused, [2]string{"signal", pid})
		}
		for _, act := range refused {
			if got := run(t, confined, self, act[0], act[1]); got.Status != 1 {
				t.Errorf("%v is not refused: %+v", act, got)
			}
			// Without this, the refusal above could be the act's own fault.
			if got := run(t, free, self, act[0], act[1]); !got.Ended() {
				t.Errorf("%v fails even unconfined: %+v", act, got)
			}
		}
	})
}

func TestAnOldLandlockLetsNoFileBeEmptied(t *testing.T) {
	bothWays(t, func(t *testing.T, cfg Config) {
		for cfg.kernel.landlockABI = 1; cfg.kernel.landlockABI <= 3; cfg.kernel.landlockABI++ {
			readable := filepath.Join(t.TempDir(), "tool")
			if err := os.WriteFile(readable, []byte("precious"), 0o600); err != nil {
				t.Fatal(err)
			}
			box := open(t, cfg, readable)
			for _, act := range []string{"empty", "empty3"} {
				if got := run(t, box, self, act, readable); got.Ended() || string(must.Get(os.ReadFile(readable))) != "precious" {
					t.Errorf("ABI %d: %s is not refused: %+v", cfg.kernel.landlockABI, act, got)
				}
			}
			if got := run(t, box, self, "write", "own"); !got.Ended() {
				t.Errorf("ABI %d: the scratch folder cannot be written: %+v", cfg.kernel.landlockABI, got)
			}
		}
	})
}

func TestResetUndoesWhatARunDid(t *testing.T) {
	outside := t.TempDir()
	box, files := open(t, unconfined), map[string]string{"work/a": "a", "work/in/b": "b", "work/c": "c"}
	const list = "find . | sort; cat work/a work/in/b work/c; "
	var first string
	for i, mess := range []string{"mkdir work/out; echo >log", "echo z >work/a; rm work/c; mkdir work/c", "rm -r work/in; ln -s " + outside + " work/in", ""} {
		if err := box.Reset(files); err != nil {
			t.Fatal(err)
		}
		if found := run(t, box, "/bin/sh", "-c", list+mess).Output; i == 0 {
			first = found
		} else if found != first || !strings.HasSuffix(found, "abc") {
			t.Errorf("run %d finds\n%s\nwant\n%s", i, found, first)
		}
	}
	if strays := must.Get(os.ReadDir(outside)); len(strays) > 0 {
		t.Errorf("a link was followed: %v", strays)
	}
}

func TestNothingOutlivesARun(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits for programs to reach their limits")
	}
	bothWays(t, func(t *testing.T, cfg Config) {
		for ending, then := range map[string]string{"an exit": "exit", "a time-out": "sleep 20", "an interrupt": "touch started; sleep 20"} {
			cfg.Memory = 128 << 20
			box := must.Get(Open(cfg))
			lock := must.Get(os.Create(filepath.Join(box.Dir, "lock")))
			defer lock.Close()
			ctx, interrupt := context.WithCancel(t.Context())
			defer interrupt()
			go func() {
				for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
					if _, err := os.Stat(filepath.Join(box.Dir, "started")); err == nil {
						interrupt()
					}
				}
			}()
			// The orphan holds a lock for as long as it lives.
			script := "(setsid flock lock sh -c 'touch held; sleep 20' &); until [ -e held ]; do sleep 0.01; done; echo held; " + then
			got, err := box.Run(ctx, Command{Args: []string{"/bin/sh", "-c", script}, Time: time.Second})
			if errors.Is(err, context.Canceled) {
				err = box.Close()
			} else if got.Output == "held\n" {
				defer box.Close()
			} else {
				err = fmt.Errorf("the orphan never started: %+v", got)
			}
			if err := errors.Join(err, syscall.Flock(int(lock.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)); err != nil {
				t.Errorf("after %s: %v", ending, err)
			}
		}
	})
}

func TestAllOfThisHoldsForAnOrdinaryUser(t *testing.T) {
	testenv.Slow(t)
	if os.Geteuid() != 0 {
		t.Skip("the other tests have just run as one")
	}
	dir := must.Get(os.MkdirTemp("", "ordinary"))
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "test")
	if err := errors.Join(os.Chmod(dir, 0o777), os.WriteFile(binary, must.Get(os.ReadFile(self)), 0o755)); err != nil {
		t.Fatal(err)
	}
	const nobody = 65534
	cmd := exec.CommandContext(t.Context(), binary, "-test.run=Guards|Landlock|Required|Limits|Outlives")
	cmd.Dir, cmd.Env = dir, append(os.Environ(), "TMPDIR="+dir)
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestOnlyAPlainFileIsReadFromABox(t *testing.T) {
	box := open(t, unconfined)
	run(t, box, "/bin/sh", "-c", "echo long >log; ln -s log link; mkfifo pipe")
	if got := box.Read("log", 2) + box.Read("link", 2) + box.Read("pipe", 2) + box.Read("none", 2); got != "lo" || box.CheckSpace(1) != nil {
		t.Errorf("got %q", got)
	}
}

func TestKernelVersionsCompareByEachPart(t *testing.T) {
	if !kernelAtLeast(2, 999) || kernelAtLeast(999, 0) {
		t.Error("want this kernel to lie between 2.999 and 999.0")
	}
}
