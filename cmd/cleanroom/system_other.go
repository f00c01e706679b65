//go:build !windows

package main

// displayLanguage returns nothing: here the environment says it all.
func displayLanguage() string { return "" }

// expand returns paths as they are: the shell has expanded any pattern.
func expand(paths []string) []string { return paths }
