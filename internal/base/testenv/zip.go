package testenv

import (
	"archive/zip"
	"slices"
	"strings"
	"testing"
)

// Zip returns a zip of some files, each given as a name and then its content.
// As in one from a Mac or from Korean Windows, nothing says how the names are encoded.
func Zip(t testing.TB, files ...string) string {
	t.Helper()
	var content strings.Builder
	z := zip.NewWriter(&content)
	for file := range slices.Chunk(files, 2) {
		w, err := z.CreateHeader(&zip.FileHeader{Name: file[0], NonUTF8: true, Method: zip.Deflate})
		if err == nil {
			_, err = w.Write([]byte(file[1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := z.Close(); err != nil {
		t.Fatal(err)
	}
	return content.String()
}
