// Package testenv holds what the tests of several packages share: what to do on a machine that lacks something, and zips.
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
