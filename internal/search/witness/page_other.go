//go:build !unix

package witness

import "errors"

func sharedPage() ([]byte, error) { return nil, errors.ErrUnsupported }
