package must_test

import (
	"io"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/must"
)

func TestGetReturnsTheValue(t *testing.T) {
	if got := must.Get(7, nil); got != 7 {
		t.Errorf("got %d, want 7", got)
	}
}

func TestGetPanicsWithTheError(t *testing.T) {
	defer func() {
		if got := recover(); got != io.EOF {
			t.Errorf("got the panic %v, want %v", got, io.EOF)
		}
	}()
	must.Get(7, io.EOF)
}
