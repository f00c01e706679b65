package sandbox

import (
	"os"
	"os/exec"
	"strings"
)

// locators are the variables without which some toolchains do not find their own parts.
var locators = []string{"LD_LIBRARY_PATH", "DEVELOPER_DIR", "SDKROOT", "SystemRoot", "ComSpec", "PATHEXT"}

// environment returns that of a box with the given scratch folder. It is small on
// every system, since a setting such as FORCE_COLOR would change a verdict.
func (c Config) environment(scratch string) []string {
	env := []string{"HOME=" + scratch, "PATH=/usr/local/bin:/usr/bin:/bin"}
	switch confined := c.Mode != Off && Supervised; {
	case confined:
	case c.Inherit:
		env = os.Environ()
	default:
		for _, name := range locators {
			if value, ok := os.LookupEnv(name); ok {
				env = append(env, name+"="+value)
			}
		}
	}
	for _, setting := range append(strings.Fields("TMPDIR={scratch} TMP={scratch} TEMP={scratch} LC_ALL=C.UTF-8"), c.Env...) {
		env = append(env, strings.ReplaceAll(setting, "{scratch}", scratch))
	}
	return (&exec.Cmd{Env: env}).Environ() // which keeps the last setting of each variable
}
