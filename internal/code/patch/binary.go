package patch

import (
	"bytes"
	"compress/zlib"
	"crypto"
	_ "crypto/sha1" // which crypto.Hash needs to have linked
	_ "crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// binaryPatch returns git's binary form, which is ASCII whatever the file holds.
func binaryPatch(name string, hash crypto.Hash, before, after []byte) string {
	blob := func(content []byte) []byte {
		sum := hash.New()
		fmt.Fprintf(sum, "blob %d\x00%s", len(content), content)
		return sum.Sum(nil)
	}
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write(after) // a buffer takes all
	_ = w.Close()

	var b strings.Builder
	fmt.Fprintf(&b, "%sindex %x..%x\nGIT binary patch\nliteral %d\n", header(name), blob(before), blob(after), len(after))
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
