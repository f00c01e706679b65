package main

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/sys/windows"
)

// displayLanguage returns the user's language, such as "ko-KR".
func displayLanguage() string {
	languages, _ := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	return cmp.Or(languages...)
}

// expand does what this system's shells leave to the program.
func expand(patterns []string) (paths []string) {
	for _, pattern := range patterns {
		// Brackets are common in names, and no wildcard here.
		matches, _ := filepath.Glob(strings.ReplaceAll(pattern, "[", "[[]"))
		if _, err := os.Stat(pattern); err == nil || matches == nil {
			matches = []string{pattern}
		}
		paths = append(paths, matches...)
	}
	return paths
}
