package sandbox

import (
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

// A tree is a program and its children, as a job object.
type tree struct {
	job     windows.Handle
	process *os.Process
}

// startTree leaves the stack alone: here the linker sets its size.
func startTree(cmd *exec.Cmd, _ uint64) (tree, error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return tree{}, err
	}
	// The program is out of Ctrl-C's way, and its crash opens no dialog.
	windows.SetErrorMode(windows.SEM_FAILCRITICALERRORS | windows.SEM_NOGPFAULTERRORBOX)
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP}
	if err := cmd.Start(); err != nil {
		tree{job: job}.kill()
		return tree{}, err
	}
	// This fails only for a process that has already ended.
	_ = cmd.Process.WithHandle(func(h uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(h)) })
	return tree{job, cmd.Process}, nil
}

func (t tree) kill() {
	_ = windows.TerminateJobObject(t.job, 1)
	_ = windows.CloseHandle(t.job)
}

// processorTime is the job's, or the program's own if that is more.
func (t tree) processorTime() time.Duration {
	const tick = 100 * time.Nanosecond
	var job struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel, _, _ int64
		_                  [4]uint32
	}
	_ = windows.QueryInformationJobObject(t.job, windows.JobObjectBasicAccountingInformation, uintptr(unsafe.Pointer(&job)), uint32(unsafe.Sizeof(job)), nil)
	var created, exited, kernel, user windows.Filetime
	_ = t.process.WithHandle(func(h uintptr) { _ = windows.GetProcessTimes(windows.Handle(h), &created, &exited, &kernel, &user) })
	ticks := func(f windows.Filetime) int64 { return int64(f.HighDateTime)<<32 | int64(f.LowDateTime) }
	return time.Duration(max(job.user+job.kernel, ticks(user)+ticks(kernel))) * tick
}

// peakMemory is not known. A job counts what is committed and not what is
// resident, by which every JVM with the judge's flags would be over the limit.
func (tree) peakMemory(*os.ProcessState) int64 { return 0 }

// signals names each exception as Linux would the same fault.
var signals = map[windows.NTStatus]string{
	windows.STATUS_ACCESS_VIOLATION:       "SIGSEGV",
	windows.STATUS_STACK_OVERFLOW:         "SIGSEGV",
	windows.STATUS_INTEGER_DIVIDE_BY_ZERO: "SIGFPE",
	windows.STATUS_ILLEGAL_INSTRUCTION:    "SIGILL",
	windows.STATUS_STACK_BUFFER_OVERRUN:   "SIGABRT",
	windows.STATUS_HEAP_CORRUPTION:        "SIGABRT",
}

func ending(state *os.ProcessState) (status int, signal string) {
	if signal, ok := signals[windows.NTStatus(state.ExitCode())]; ok {
		return 0, signal
	}
	return state.ExitCode(), ""
}

// AddressSpace returns 0: this system has no ulimit -v.
func AddressSpace() uint64 { return 0 }
