//go:build !linux

package sandbox

// Supervise does nothing on this system, which has no supervisor.
func Supervise() {}

func start(cfg Config, dir string) (runner, []Layer, error) { return startPortable(cfg, dir) }
