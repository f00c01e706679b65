package sandbox

import (
	"errors"
	"math"
	"runtime"
	"slices"
	"strings"
	"unsafe"

	seccomp "github.com/elastic/go-seccomp-bpf"
	"github.com/elastic/go-seccomp-bpf/arch"
	"golang.org/x/sys/unix"
)

// allowed lists the system calls that a program may make. Any other, now or in
// a later kernel, fails as if it did not exist. Chief among those left out are
// socket, ptrace, mount, and the calls that change a file's mode, owner, times
// or attributes, which Landlock does not see.
var allowed = strings.Fields(`
	read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek sendfile splice copy_file_range
	open openat creat close close_range dup dup2 dup3 pipe pipe2 fcntl ioctl flock fsync fdatasync ftruncate
	fallocate fadvise64 stat fstat lstat newfstatat fstatat statx statfs fstatfs access faccessat faccessat2
	readlink readlinkat getdents getdents64 getcwd chdir fchdir umask getxattr lgetxattr fgetxattr
	mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 link linkat symlink symlinkat
	brk mmap munmap mremap mprotect madvise mincore msync membarrier pkey_alloc pkey_free pkey_mprotect
	clone fork vfork execve exit exit_group wait4 waitid setsid setpgid prctl arch_prctl
	set_tid_address set_robust_list rseq futex sched_yield sched_getaffinity sched_getparam sched_getscheduler
	sched_get_priority_min sched_get_priority_max getpriority getcpu
	getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid getresgid getgroups capget
	getrlimit setrlimit prlimit64 getrusage times sysinfo uname getrandom
	kill tkill tgkill rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait
	sigaltstack restart_syscall pause alarm getitimer setitimer
	time gettimeofday clock_gettime clock_getres nanosleep clock_nanosleep
	timer_create timer_settime timer_gettime timer_delete timerfd_create timerfd_settime timerfd_gettime
	poll ppoll select pselect6 epoll_create epoll_create1 epoll_ctl epoll_wait epoll_pwait epoll_pwait2 eventfd eventfd2
	socketpair getsockname getpeername getsockopt setsockopt shutdown sendto recvfrom sendmsg recvmsg`)

// A refusal is a use of an allowed call that is not allowed: one whose
// arguments meet all the conditions of any one list.
type refusal struct {
	call string
	when []seccomp.ArgumentConditions
}

func (s *supervisor) refusals() []refusal {
	type when = []seccomp.ArgumentConditions
	is := func(arg uint32, op seccomp.Operation, values ...uint64) (all seccomp.ArgumentConditions) {
		for _, v := range values {
			all = append(all, seccomp.Condition{Argument: arg, Operation: op, Value: v})
		}
		return all
	}
	// The kernel drops the upper half of an int, so a test for one value must refuse those too.
	equals := func(arg uint32, values ...uint64) when {
		anyOf := when{is(arg, seccomp.GreaterThan, math.MaxInt32)}
		for _, v := range values {
			anyOf = append(anyOf, is(arg, seccomp.Equal, v))
		}
		return anyOf
	}
	// Before Linux 6.2, Landlock lets a file be emptied by an open that does not ask to write.
	truncates := func(flags uint32) when {
		return when{
			append(is(flags, seccomp.BitsSet, unix.O_TRUNC), is(flags, seccomp.BitsNotSet, unix.O_ACCMODE)...),
			is(flags, seccomp.BitsSet, unix.O_TRUNC, unix.O_WRONLY, unix.O_RDWR), // which asks for neither
		}
	}
	all := []refusal{
		{"open", truncates(1)},
		{"openat", truncates(2)},
		{"clone", when{is(0, seccomp.BitsSet, unix.CLONE_NEWUSER)}},
		{"prlimit64", when{is(0, seccomp.NotEqual, 0)}},       // of another process
		{"fcntl", equals(1, unix.F_SETOWN, unix.F_SETOWN_EX)}, // a way to send signals
		{"ioctl", when{is(1, seccomp.NotEqual, unix.TCGETS, unix.TIOCGWINSZ, unix.TIOCINQ, fionbio, fioclex)}},
		// One of a datagram pair could send to any socket that has a name.
		{"socketpair", when{is(1, seccomp.BitsSet, unix.SOCK_DGRAM), is(0, seccomp.NotEqual, unix.AF_UNIX)}},
	}
	if !s.Namespaces {
		// Landlock lets a program signal the thread that spawned it. In a
		// namespace the supervisor is the first process, which is immune.
		thread := uint64(unix.Gettid())
		all = append(all, refusal{"kill", equals(0, thread)}, refusal{"tkill", equals(0, thread)}, refusal{"tgkill", equals(1, thread)})
	}
	return all
}

// Requests that package unix does not name.
const (
	fionbio = 0x5421
	fioclex = 0x5451
)

// restrictCalls applies seccomp to the calling thread.
func (s *supervisor) restrictCalls() error {
	if runtime.GOARCH != "amd64" && runtime.GOARCH != "arm64" {
		return errors.ErrUnsupported // the list would be incomplete
	}
	info, err := arch.GetInfo("")
	if err != nil {
		return err
	}
	load := func(otherwise seccomp.Action, group seccomp.SyscallGroup) error {
		return seccomp.LoadFilter(seccomp.Filter{Policy: seccomp.Policy{DefaultAction: otherwise, Syscalls: []seccomp.SyscallGroup{group}}})
	}
	// Each has a filter of its own, as the library loses the call's number once it has read an argument.
	absent := func(call string) bool {
		_, exists := info.SyscallNames[call]
		return !exists
	}
	for _, r := range s.refusals() {
		if absent(r.call) {
			continue
		}
		group := seccomp.SyscallGroup{Action: seccomp.ActionErrno}
		for _, conditions := range r.when {
			group.NamesWithCondtions = append(group.NamesWithCondtions, seccomp.NameWithConditions{Name: r.call, Conditions: conditions})
		}
		if err := load(seccomp.ActionAllow, group); err != nil {
			return err
		}
	}
	if err := ignoreScheduling(); err != nil {
		return err
	}
	here := slices.DeleteFunc(slices.Clone(allowed), absent)
	// With no tracer, ActionTrace gives ENOSYS, on which libraries fall back to older calls.
	return load(seccomp.ActionTrace, seccomp.SyscallGroup{Action: seccomp.ActionAllow, Names: here})
}

// ignoreScheduling makes two calls succeed without effect. Mono and .NET abort
// if they fail, and for real they could slow another process. The library
// cannot write this filter: it takes an error number of 0 for EPERM.
func ignoreScheduling() error {
	const jumpIfEqual = unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K
	filter := []unix.SockFilter{
		{Code: unix.BPF_LD | unix.BPF_W | unix.BPF_ABS}, // the number of the call
		{Code: jumpIfEqual, K: unix.SYS_SCHED_SETSCHEDULER, Jt: 2},
		{Code: jumpIfEqual, K: unix.SYS_SCHED_SETAFFINITY, Jt: 1},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ALLOW},
		{Code: unix.BPF_RET, K: unix.SECCOMP_RET_ERRNO},
	}
	program := unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]}
	if _, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, 0, uintptr(unsafe.Pointer(&program))); errno != 0 {
		return errno
	}
	return nil
}
