//go:build !linux || portable

package sandbox

// Supervised is false: programs run from this process, unconfined.
const Supervised = false
