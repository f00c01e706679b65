//go:build unix && !linux

package sandbox

import (
	"os/exec"
	"syscall"
)

// startTree starts cmd in a process group, and returns what kills that group.
func startTree(cmd *exec.Cmd) (kill func(), err error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() { _ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }, cmd.Start()
}
