package sandbox

import "github.com/cleanroom-oracle/cleanroom/internal/base/judge"

// A capture keeps the start and the end of a stream, in bounded memory.
type capture struct {
	headSize, tailSize int
	head, tail         []byte
	total              int
}

func captureOutput() *capture { return &capture{headSize: judge.MaxOutput} }

// captureErrors keeps both ends: some runtimes name the fault first, and some last.
func captureErrors() *capture { return &capture{headSize: 8 << 10, tailSize: 8 << 10} }

func (c *capture) Write(p []byte) (int, error) {
	c.total += len(p)
	n := min(len(p), c.headSize-len(c.head))
	c.head = append(c.head, p[:n]...)
	c.tail = append(c.tail, p[max(n, len(p)-c.tailSize):]...)
	if extra := len(c.tail) - c.tailSize; extra > 0 {
		c.tail = append(c.tail[:0], c.tail[extra:]...)
	}
	return len(p), nil
}

func (c *capture) overflowed() bool { return c.total > c.headSize+c.tailSize }

func (c *capture) String() string {
	if c.overflowed() && c.tailSize > 0 {
		return string(c.head) + "\n…\n" + string(c.tail)
	}
	return string(c.head) + string(c.tail)
}
