//go:build linux && !portable

package sandbox

// Supervised says whether programs run under a supervisor, and so can be
// confined and kept warm. The build tag "portable" gives Linux the runner of
// the other systems instead.
const Supervised = true
