package archive_test

import (
	"archive/zip"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cleanroom-oracle/cleanroom/internal/base/testenv"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
)

// read returns each file of a zip as path=content or path!error, and each empty folder as path/.
func read(t *testing.T, content string, limit archive.Size) string {
	path := filepath.Join(t.TempDir(), "a.zip")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	reader := archive.Reader{
		Ignores: func(name string) bool { return name == "__MACOSX" }, IsSource: func(name string) bool { return strings.HasSuffix(name, ".py") },
		MaxSource: 8, Start: 2,
	}
	root, err := reader.Read(path, limit)
	if err != nil {
		return "!" + err.Error()
	}
	return strings.Join(listing("", root), " ")
}

func listing(dir string, folder *archive.File) (lines []string) {
	for _, name := range slices.Sorted(maps.Keys(folder.Files)) {
		switch f := folder.Files[name]; {
		case f.Err != nil:
			lines = append(lines, dir+name+"!"+f.Err.Error())
		case f.Files == nil:
			lines = append(lines, dir+name+"="+string(f.Data))
		case len(f.Files) == 0:
			lines = append(lines, dir+name+"/")
		default:
			lines = append(lines, listing(dir+name+"/", f)...)
		}
	}
	return lines
}

// claiming returns a zip of entries that hold nothing, whatever their headers say.
func claiming(t *testing.T, headers ...zip.FileHeader) string {
	var content strings.Builder
	z := zip.NewWriter(&content)
	for _, h := range headers {
		if _, err := z.CreateRaw(&h); err != nil {
			t.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	return content.String()
}

// alsoNamed returns an entry that has a Unicode Path field, after a field of another kind.
func alsoNamed(fallback, name string) zip.FileHeader {
	fields := []byte("\xfe\xca\x01\x00?" + "\x75\x70")
	fields = binary.LittleEndian.AppendUint16(fields, uint16(5+len(name)))
	fields = binary.LittleEndian.AppendUint32(append(fields, 1), crc32.ChecksumIEEE([]byte(fallback)))
	return zip.FileHeader{Name: fallback, Extra: append(fields, name...)}
}

func TestWhatAZipHolds(t *testing.T) {
	z := func(files ...string) string { return testenv.Zip(t, files...) }
	link := zip.FileHeader{Name: "a.py"}
	link.SetMode(fs.ModeSymlink)
	renamed := alsoNamed("a.py", "김.py")
	renamed.Name = "b.py"
	for why, c := range map[string]struct{ zip, want string }{
		"a source whole, and the start of another file": {z("a.py", "12345678", "b.txt", "12345678", "c.txt", "1"), "a.py=12345678 b.txt=12 c.txt=1"},
		"zips in zips":                    {z("kim.ZIP", z("hw/b.zip", z("a.py", "1")), "lee.zip", z()), "kim.ZIP/hw/b.zip/a.py=1 lee.zip/"},
		"Korean Windows":                  {z("\xb1\xe8\\\xc8\xab.py", "1", "\xc8\xab.py", "2"), "김/홍.py=1 홍.py=2"}, // the second name alone is sound UTF-8
		"both in one zip":                 {z("\xb1\xe8/a.py", "1", "철수/a.py", "2", "José/a.py", "3"), "José/a.py=3 김/a.py=1 철수/a.py=2"},
		"names in neither encoding":       {z("Jos\x82/a.py", "1", "Jos\x8a/a.py", "2"), "Jos\x82/a.py=1 Jos\x8a/a.py=2"},
		"true names beside one fallback":  {claiming(t, alsoNamed("___/a.py", "김철수/a.py"), alsoNamed("___/a.py", "이영희/a.py")), "김철수/a.py= 이영희/a.py="},
		"a true name that is out of date": {claiming(t, renamed), "b.py="},
		"a field that is cut short":       {claiming(t, zip.FileHeader{Name: "a.py", Extra: []byte("\x75\x70\x40\x00\x01")}), "a.py="},
		"a Mac":                           {z("\u1100\u1175\u11b7/a.py", "1", "__MACOSX/._a.py", "2", "lee/__MACOSX/a.py", "3"), "lee/ 김/a.py=1"},
		"names that lead outside":         {z("../../a.py", "1", "/etc/b.py", "2", `..\c.py`, "3", "./", ""), "a.py=1 c.py=3 etc/b.py=2"},
		"an empty folder from Windows":    {z(`kim\`, ""), "kim/"},
		"one name thrice":                 {z("a.py", "1", "a.py", "2", "./a.py", "3"), "a (2).py=2 a (3).py=3 a.py=1"},
		"a file and a folder":             {z("a", "1", "a/b.py", "2", "c/", "", "c", "3"), "a=1 a (2)/b.py=2 c/ c (2)=3"},
		"too long a source":               {z("a.py", "123456789", "b.py", ""), "a.py!the file has 9 bytes, and a source may have 8 b.py="},
		"a link":                          {claiming(t, link), "a.py!this is not a plain file"},
	} {
		if got := read(t, c.zip, archive.Class); got != c.want {
			t.Errorf("%s: got %q, want %q", why, got, c.want)
		}
	}
}

func TestWhatCannotBeReadSaysWhyAndCostsNobodyElse(t *testing.T) {
	z := func(files ...string) string { return testenv.Zip(t, files...) }
	many := func(n int, format string, size uint64) string {
		headers := make([]zip.FileHeader, n)
		for i := range headers {
			headers[i] = zip.FileHeader{Name: fmt.Sprintf(format, i), UncompressedSize64: size}
		}
		return claiming(t, headers...)
	}
	nested := func(depth int) string {
		content := z("a.py", "1")
		for range depth - 1 {
			content = z("a.zip", content, "b.zip", content)
		}
		return content
	}
	most := archive.Submission
	for why, c := range map[string]struct{ zip, want string }{
		"no zip":               {"text", "kim.zip!the zip is damaged"},
		"a password":           {claiming(t, zip.FileHeader{Name: "a.py", Flags: 1}), "kim.zip/a.py!the zip has a password"},
		"another method":       {claiming(t, zip.FileHeader{Name: "a.py", Method: 9}), "kim.zip/a.py!the zip is compressed with Deflate64"},
		"a false checksum":     {claiming(t, zip.FileHeader{Name: "a.py", CRC32: 1}), "kim.zip/a.py!the zip is damaged"},
		"a false size":         {many(1, "%d.py", 5), "kim.zip/0.py!the zip is damaged"},
		"all the entries":      {many(most.Entries, "__MACOSX/%d", 0), "kim.zip/ "},
		"one more":             {many(most.Entries+1, "__MACOSX/%d", 0), "kim.zip!the zip is past the limit of 50000 entries"},
		"implied folders":      {many(most.Entries/10, "%d/a/b/c/d/e/f/g/h/i/j", 0), "kim.zip!the zip is past the limit of 50000 entries"},
		"all the sources":      {many(most.Sources, "%d.py", 0), "kim.zip/0.py= "},
		"one source more":      {many(most.Sources+1, "%d.py", 0), "kim.zip!the zip is past the limit of 1000 sources"},
		"spread over two zips": {z("a.zip", many(600, "%d.py", 0), "b.zip", many(600, "%d.py", 0)), "kim.zip!the zip is past the limit of 1000 sources"},
		"too many bytes":       {many(3, "%d.zip", 100<<20), "kim.zip!the zip is past the limit of 256 MB"},
		"one huge zip":         {many(1, "%d.zip", 1<<63), "kim.zip/0.zip!the zip is past the limit of 256 MB"},
		"as deep as may be":    {nested(archive.MaxDepth - 1), "kim.zip/a.zip/a.zip/a.py=1"},
		"deeper":               {nested(archive.MaxDepth), "kim.zip!the zip is past the limit of 4 levels"},
		"folders without end":  {z(strings.Repeat("a/", 100)+"a.py", ""), "kim.zip!the zip is past the limit of 64 levels"},
	} {
		if got := read(t, z("kim.zip", c.zip, "lee.py", "1"), archive.Class); !strings.HasPrefix(got, c.want) || !strings.HasSuffix(got, " lee.py=1") {
			t.Errorf("%s: got %.200q, want %q", why, got, c.want)
		}
	}
	if got := read(t, many(9, "%d.zip", 256<<20), archive.Class); !strings.HasPrefix(got, "!the zip is past the limit of 2048 MB") {
		t.Errorf("a whole class: got %.200q", got)
	}
}
