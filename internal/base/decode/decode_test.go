package decode_test

import (
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/cleanroom-oracle/cleanroom/internal/base/decode"
)

func TestASourceIsReadAsItWasSaved(t *testing.T) {
	for saved, want := range map[string]string{
		"청소":                       "청소",
		"\ufeff청소":                 "청소",
		"\xc3\xbb\xbc\xd2":         "청소", // CP949
		"\x8c\x63":                 "똠",  // which EUC-KR lacks
		"\xff\xfe\xad\xcc\x8c\xc1": "청소", // UTF-16
		"\xfe\xff\xcc\xad\xc1\x8c": "청소",
		"a\xff":                    "a\ufffd",
	} {
		if got := decode.Source([]byte(saved)); got != want {
			t.Errorf("%q: got %q, want %q", saved, got, want)
		}
	}
}

func TestAnyBytesBecomeValidText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		if text := decode.Source(rapid.SliceOf(rapid.Byte()).Draw(t, "data")); !utf8.ValidString(text) {
			t.Fatalf("got %q", text)
		}
	})
}

func TestANameThatCannotBeReadStaysAsItIs(t *testing.T) {
	for raw, want := range map[string]string{"김": "김", "\xb1\xe8": "김", "Jos\xe9": "Jos\xe9"} {
		if got := decode.Name(raw); got != want {
			t.Errorf("%q: got %q, want %q", raw, got, want)
		}
	}
}
