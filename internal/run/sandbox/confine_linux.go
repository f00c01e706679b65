package sandbox

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/landlock-lsm/go-landlock/landlock"
	ll "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"

	"github.com/cleanroom-oracle/cleanroom/internal/base/judge"
)

// system is what compilers and runtimes read. It leaves out the places, such as
// /usr/src, /opt and most of /etc, where people keep things of their own.
var system = strings.Fields(`
	/bin /sbin /lib /lib32 /lib64
	/usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/include /usr/share /usr/*-linux-*
	/usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include
	/nix/store /gnu/store /home/linuxbrew/.linuxbrew
	/etc/ld.so.* /etc/ld-musl-* /etc/localtime /etc/timezone /etc/nsswitch.conf /etc/passwd /etc/group
	/etc/java* /etc/python* /etc/pypy* /etc/mono /etc/dotnet /etc/ssl/openssl.cnf /etc/crypto-policies /etc/pki/tls/openssl.*
	/proc /sys/devices/system/cpu /sys/fs/cgroup /sys/kernel/mm /dev/zero /dev/random /dev/urandom`)

// confine sets the limits that programs inherit and, if asked, confines the
// calling thread. It returns the layers that the kernel lacks.
func (s *supervisor) confine() (missing []Layer, err error) {
	if s.Namespaces {
		if err := enterNamespaces(); err != nil {
			return nil, err
		}
	}
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		return nil, fmt.Errorf("cannot follow child processes: %w", err)
	}
	const maxFile = 256 << 20
	if err := errors.Join(
		unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0),
		raiseStack(s.stack()),
		setLimit(unix.RLIMIT_FSIZE, maxFile),
		setLimit(unix.RLIMIT_CORE, 0),
	); err != nil || s.Mode == Off {
		return nil, err
	}

	// Root keeps no capabilities, and nothing that runs can regain any.
	var none [2]unix.CapUserData
	if err := errors.Join(
		unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0),
		unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0),
		unix.Capset(&unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}, &none[0]),
	); err != nil {
		return nil, fmt.Errorf("dropping privileges: %w", err)
	}
	if ok, err := s.restrictFiles(); err != nil {
		return nil, err
	} else if !ok {
		missing = append(missing, Landlock)
	}
	if s.restrictCalls() != nil {
		missing = append(missing, Seccomp)
	}
	return missing, nil
}

// enterNamespaces sets up the namespaces that the supervisor was started in.
func enterNamespaces() error {
	if err := errors.Join(
		unix.Mount("", "/", "", unix.MS_REC|unix.MS_PRIVATE, ""),
		unix.Mount("proc", "/proc", "proc", unix.MS_NOSUID|unix.MS_NODEV|unix.MS_NOEXEC, ""),
	); err != nil {
		return fmt.Errorf("mounting /proc: %w", err)
	}
	// These stop a fork bomb between two polls. Before the versions given they
	// would count, or change, the whole machine. The first does not bind root.
	if kernelAtLeast(5, 14) {
		if err := setLimit(unix.RLIMIT_NPROC, 2*judge.MaxTasks); err != nil {
			return err
		}
	}
	if kernelAtLeast(6, 14) && os.Getpid() == 1 {
		// The kernel gives out the first numbers only once.
		const reserved = 300
		_ = os.WriteFile("/proc/sys/kernel/pid_max", fmt.Append(nil, reserved+2*judge.MaxTasks), 0) // polling remains
	}
	return nil
}

func kernelAtLeast(version ...int) bool {
	var name unix.Utsname
	var major, minor int
	if unix.Uname(&name) != nil {
		return false
	}
	_, err := fmt.Sscanf(string(name.Release[:]), "%d.%d", &major, &minor)
	return err == nil && slices.Compare([]int{major, minor}, version) >= 0
}

// setLimit sets a resource limit for good, as near to n as is allowed.
func setLimit(resource int, n uint64) error {
	var limit unix.Rlimit
	if err := unix.Getrlimit(resource, &limit); err != nil {
		return err
	}
	n = min(n, limit.Max)
	return unix.Setrlimit(resource, &unix.Rlimit{Cur: n, Max: n})
}

// restrictFiles applies Landlock, and reports whether the kernel has it.
func (s *supervisor) restrictFiles() (bool, error) {
	rules := []landlock.Rule{landlock.RWDirs(s.Dir), landlock.RWFiles("/dev/null")}
	if abi, _ := ll.LandlockGetABIVersion(); min(abi, s.MaxABI) >= 2 {
		// Asking an older kernel for this would switch off the whole ruleset.
		rules[0] = landlock.RWDirs(s.Dir).WithRefer()
	}
	paths := slices.Clone(s.Read)
	for _, pattern := range system {
		matches, _ := filepath.Glob(pattern)
		paths = append(paths, matches...)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			rules = append(rules, landlock.RODirs(path))
		} else if err == nil {
			rules = append(rules, landlock.ROFiles(path))
		}
	}
	versions := []landlock.Config{landlock.V1, landlock.V2, landlock.V3, landlock.V4, landlock.V5, landlock.V6}
	ruleset, flags, err := versions[s.MaxABI-1].BestEffort().NewRulesetFD(rules...)
	if err != nil || ruleset < 0 {
		return false, err
	}
	defer unix.Close(ruleset)
	return true, ll.LandlockRestrictSelf(ruleset, flags)
}
