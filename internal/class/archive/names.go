package archive

import (
	"archive/zip"
	"encoding/binary"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/unicode/norm"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
)

// nameOf returns the name of an entry, composed and with slashes.
func nameOf(entry *zip.File) string {
	name, isStated := unicodePath(entry)
	if !isStated {
		name = entry.Name
	}
	parts := strings.Split(strings.ReplaceAll(name, `\`, "/"), "/")
	if entry.NonUTF8 && !isStated {
		for i, part := range parts {
			parts[i] = unmarked(part)
		}
	}
	return norm.NFC.String(strings.Join(parts, "/"))
}

// unicodePath returns the true name that an entry may hold beside a fallback such as "___" (APPNOTE 4.6.9).
func unicodePath(entry *zip.File) (name string, ok bool) {
	const (
		id      = 0x7075
		version = 1
		head    = 4 // bytes, for the ID of a field and its length
	)
	// The field starts with the checksum of the fallback, and is void if a later tool has changed that.
	start := binary.LittleEndian.AppendUint32([]byte{version}, crc32.ChecksumIEEE([]byte(entry.Name)))
	for fields := entry.Extra; len(fields) >= head; {
		end := min(len(fields), head+int(binary.LittleEndian.Uint16(fields[2:])))
		name, isCurrent := strings.CutPrefix(string(fields[head:end]), string(start))
		if binary.LittleEndian.Uint16(fields) == id && isCurrent && name != "" {
			return name, true
		}
		fields = fields[end:]
	}
	return "", false
}

var koreanName = regexp.MustCompile(`^[\p{Hangul}\d _-]+(\.\w+)?$`)

// unmarked reads a name from a Mac, which writes UTF-8, or from Korean Windows, which writes CP949. Neither says so.
func unmarked(name string) string {
	// A few Korean names, such as 홍창호, are sound UTF-8 as well, where each syllable is an accented letter.
	asKorean := decode.Text([]byte(name), korean.EUCKR)
	if koreanName.MatchString(asKorean) && utf8.RuneCountInString(asKorean) == utf8.RuneCountInString(name) {
		return asKorean
	}
	return decode.Name(name)
}
