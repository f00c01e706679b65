// Package testdata embeds the built-in corpus, which only a package in a folder
// above it can do. It is no part of the API: use cleanroom.Corpus.
package testdata

import "embed"

// Corpus holds the folder "corpus".
//
//go:embed corpus
var Corpus embed.FS
