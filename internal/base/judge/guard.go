package judge

import (
	"fmt"

	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
)

// Guard returns the error of f, or its panic as one, so that a fault of ours
// with one solution costs no other its result.
func Guard(f func() error) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = message.OurFault(fmt.Sprint(v))
		}
	}()
	return f()
}
