//go:build !linux

package sandbox

// Supervise does nothing on this system, which has no supervisor.
func Supervise() {}

// This system's kernel has no layer to offer.
type kernel struct{}

func (kernel) start(cfg Config, dir string) (runner, []Layer, error) { return startPortable(cfg, dir) }
