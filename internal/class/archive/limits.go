package archive

import "github.com/cleanroom-oracle/cleanroom/internal/base/message"

// A Size measures a zip with all the zips in it.
type Size struct {
	Entries, Sources int
	Bytes            int64 // that have to be unpacked: the sources, the zips, and the start of each other file
}

const megabyte = 1 << 20

// The limits. A student's project with its libraries has some ten thousand entries, and a few dozen megabytes.
var (
	Class      = Size{Entries: 200_000, Sources: 10_000, Bytes: 2048 * megabyte}
	Submission = Size{Entries: 50_000, Sources: 1_000, Bytes: 256 * megabyte}
)

// MaxDepth is how many zips may lie in one another.
const MaxDepth = 4

// maxFolders is how many folders may.
const maxFolders = 64

// An excess is the error of a zip that is past a limit.
type excess struct{ message.Text }

func (e excess) Unwrap() error { return e.Text }

func (s Size) plus(t Size) Size {
	return Size{s.Entries + t.Entries, s.Sources + t.Sources, s.Bytes + t.Bytes}
}

func (s Size) within(limit Size) error {
	switch {
	case s.Entries > limit.Entries:
		return excess{message.ZipTooManyEntries(limit.Entries)}
	case s.Sources > limit.Sources:
		return excess{message.ZipTooManySources(limit.Sources)}
	case s.Bytes > limit.Bytes:
		return excess{message.ZipTooLarge(int(limit.Bytes / megabyte))}
	}
	return nil
}
