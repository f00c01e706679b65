package submissions

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// A kind says how likely it is that something is somebody's submission.
type kind int

const (
	solution kind = iota // it is to be checked, or to be told why not
	packed               // it may hold a source, but no language reads it as it is
	code                 // it is one, even beside a solution
	document             // it may be one, where there is nothing likelier
	text                 // likewise, where there is not even that
	note                 // it is not
	emptyFolder
)

var kinds = []struct {
	extensions string
	kind       kind
	advice     message.Text
}{
	{".7z .rar .tar .gz .tgz .bz2 .xz .egg .alz", packed, message.IsArchive},
	{".ipynb", packed, message.IsNotebook},
	{".swift .rb .cs .ts .php .scala .dart .lua .pl .hs .ml .fs .d .pas .r .jl .nim .zig .vb .kts", code, message.IsOtherLanguage},
	{".pdf .doc .docx .hwp .hwpx .odt .rtf .pptx .png .jpg .jpeg .heic", document, message.IsDocument},
	{".exe .class .jar .pyc", text, message.IsBuilt},
	{".in .out .ans .csv .xlsx .xml .json .log .h .hpp .o .sln .vcxproj .iml .sh .bat", note, message.UnknownExtension},
	{".md .html .htm", text, message.IsText},
}

// companions are the names of files that go with a project, and are no program whatever their extension.
var companions = strings.Fields("module-info.java package-info.java readme license makefile dockerfile gradlew mvnw")

func isCompanion(file entry) bool {
	name := strings.ToLower(filepath.Base(file.path))
	return slices.Contains(companions, name) || name == "__init__.py" && file.err == nil && len(bytes.TrimSpace(file.start())) == 0
}

// languageOf returns that of a file among some others in a folder, or nil if it is no source.
func languageOf(file entry, folder []entry, chosen *toolchain.Language) *toolchain.Language {
	switch {
	case file.isFolder, isCompanion(file):
		return nil
	case chosen != nil && (chosen.Claims(file.path) || isBareSource(file, folder)):
		return chosen
	}
	return toolchain.ByExtension(file.path)
}

// isBareSource reports whether a file without an extension is a source, and not a built program or the data beside one.
func isBareSource(file entry, folder []entry) bool {
	if filepath.Ext(file.path) != "" || isLinkToFolder(file) {
		return false
	}
	start := file.start()
	if strings.ContainsRune(decode.Source(start), 0) {
		return false
	}
	hasExtension := func(other entry) bool { return toolchain.ByExtension(other.path) != nil }
	return looksLikeCode(start) || !slices.ContainsFunc(folder, hasExtension) && bytes.ContainsFunc(start, unicode.IsLetter)
}

func isLinkToFolder(file entry) bool {
	info, err := os.Stat(file.path)
	return err == nil && info.IsDir()
}

// classify says what a file seems to be, and what to do with it if it is a submission.
func classify(file entry) (kind, message.Text) {
	path, ext := file.path, filepath.Ext(file.path)
	if archive.IsZip(path) && file.err != nil {
		return packed, message.Of(file.err)
	}
	if isCompanion(file) {
		return note, message.UnknownExtension
	}
	for _, k := range kinds {
		if slices.Contains(strings.Fields(k.extensions), strings.ToLower(ext)) {
			return k.kind, k.advice
		}
	}
	inner := strings.TrimSuffix(path, ext)
	if l := toolchain.ByExtension(inner); l != nil {
		return code, message.HiddenExtension(filepath.Base(inner), l.Name)
	}
	switch {
	case isLinkToFolder(file):
		return code, message.LinkedFolder
	case looksLikeCode(file.start()):
		return code, message.IsText
	}
	return text, message.IsText
}

var signsOfCode = []source.Pattern{
	source.MustCompile("# include <|STRING"),
	source.MustCompile("void|fn|fun|func main ("),
	source.MustCompile("input ( )"),
	source.MustCompile("sys . stdin"),
	source.MustCompile("readFileSync ("),
}

func looksLikeCode(start []byte) bool {
	return slices.ContainsFunc(signsOfCode, source.C.Read(decode.Source(start)).Holds)
}
