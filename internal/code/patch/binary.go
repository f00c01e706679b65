package patch

import (
	"bytes"
	"compress/zlib"
	"crypto/sha1"
	"encoding/binary"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// binaryPatch returns git's binary form, which is ASCII whatever the file holds.
func binaryPatch(name string, before, after []byte) string {
	blob := func(content []byte) [sha1.Size]byte {
		return sha1.Sum(fmt.Appendf(nil, "blob %d\x00%s", len(content), content))
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(after) // a buffer takes all
	_ = w.Close()

	var b strings.Builder
	fmt.Fprintf(&b, "diff --git %s %s\nindex %x..%x\nGIT binary patch\nliteral %d\n", quoted("a/"+name), quoted("b/"+name), blob(before), blob(after), len(after))
	const (
		letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz" // the first of a line says how many bytes it holds
		digits  = "0123456789" + letters + "!#$%&()*+-;<=>?@^_`{|}~"
	)
	for line := range slices.Chunk(packed.Bytes(), len(letters)) {
		b.WriteByte(letters[len(line)-1])
		for group := range slices.Chunk(line, 4) {
			n := binary.BigEndian.Uint32(append(group, 0, 0, 0))
			for place := uint32(85 * 85 * 85 * 85); place > 0; place /= 85 {
				b.WriteByte(digits[n/place%85])
			}
		}
		b.WriteByte('\n')
	}
	return b.String() + "\n"
}

// wayFromTop returns the path to a folder from the top of its work tree, if it is below one. Git
// reads the names in a binary patch from there, and passes over any that does not start with this.
func wayFromTop(dir string) string {
	for top := dir; top != filepath.Dir(top); top = filepath.Dir(top) {
		if _, err := os.Stat(filepath.Join(top, ".git")); err == nil {
			return strings.TrimPrefix(relative(top, dir)+"/", "./")
		}
	}
	return ""
}
