package sandbox

import (
	"os/exec"
	"syscall"

	"golang.org/x/sys/windows"
)

// startTree starts cmd in a job object, and returns what kills that job.
func startTree(cmd *exec.Cmd) (kill func(), err error) {
	job, err := windows.CreateJobObject(nil, nil)
	if err != nil {
		return nil, err
	}
	kill = func() {
		_ = windows.TerminateJobObject(job, 1)
		_ = windows.CloseHandle(job)
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NEW_PROCESS_GROUP} // out of Ctrl-C's way
	if err := cmd.Start(); err != nil {
		kill()
		return nil, err
	}
	// This fails only for a process that has already ended.
	_ = cmd.Process.WithHandle(func(h uintptr) { _ = windows.AssignProcessToJobObject(job, windows.Handle(h)) })
	return kill, nil
}
