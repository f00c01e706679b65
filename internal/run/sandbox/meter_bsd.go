//go:build unix && !linux

package sandbox

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

// processorTime returns how much a running process has used. Without cgo only
// ps can tell, as in "1:02.50".
func processorTime(pid int) time.Duration {
	out, _ := exec.Command("/bin/ps", "-o", "time=", "-p", strconv.Itoa(pid)).Output()
	used, _ := time.ParseDuration(strings.Replace(strings.TrimSpace(string(out)), ":", "m", 1) + "s")
	return used
}
