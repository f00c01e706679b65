package submissions

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
	"github.com/cleanroom-oracle/cleanroom/internal/base/message"
	"github.com/cleanroom-oracle/cleanroom/internal/class/archive"
	"github.com/cleanroom-oracle/cleanroom/internal/code/source"
	"github.com/cleanroom-oracle/cleanroom/internal/run/toolchain"
)

// A kind says how likely it is that a file of no known language is somebody's submission.
type kind int

const (
	packed   kind = iota // it may hold a source, but no language reads it as it is
	code                 // it is one, even beside a solution
	document             // it may be one, where there is nothing likelier
	text                 // likewise, where there is not even that
	note                 // it is not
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

// classify says what a file seems to be, and what to do with it if it is a submission.
func classify(file entry) (kind, message.Text) {
	path, ext := file.path, filepath.Ext(file.path)
	if archive.IsZip(path) && file.err != nil {
		return packed, message.Of(file.err)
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
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return code, message.LinkedFolder
	case looksLikeCode(file.start()):
		return code, message.IsText
	}
	return text, message.IsText
}

func looksLikeCode(start []byte) bool {
	f := source.Syntax{Quoted: source.CQuoted}.Read(decode.Source(start))
	return slices.ContainsFunc([]string{"# include <|STRING", "void|fn|fun|func main (", "input ( )", "sys . stdin", "readFileSync ("}, f.Has)
}
