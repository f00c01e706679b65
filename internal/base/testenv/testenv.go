// Package testenv holds what the tests of several packages share: which tests run on
// this machine, golden files, and zips.
package testenv

import (
	"os"
	"testing"
)

// Need skips the test if err, from looking for a compiler, a browser or a
// kernel feature, is not nil. In CI it fails the test instead.
func Need(t testing.TB, err error) {
	t.Helper()
	switch {
	case err == nil:
	case os.Getenv("CI") != "":
		t.Fatalf("CI must have what this test needs: %v", err)
	default:
		t.Skip(err)
	}
}

// Slow skips the test unless CLEANROOM_SLOW is set. It is for the tests that
// would take "go test ./..." past two minutes. CI runs them all.
func Slow(t testing.TB) {
	t.Helper()
	if os.Getenv("CLEANROOM_SLOW") == "" {
		t.Skip("it is slow: set CLEANROOM_SLOW=true to run it")
	}
}
