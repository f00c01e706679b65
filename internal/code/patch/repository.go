package patch

import (
	"crypto"
	"os/exec"
	"strings"
)

// A repository is what git makes of the working folder.
type repository struct {
	wayFromTop   string      // of its work tree, with a last slash; empty at the top, and outside any
	hash         crypto.Hash // by which it names the content of a file
	convertsEnds bool        // of lines, whenever it writes a file
}

// askGit returns the repository of the working folder. Without git there is none.
func askGit() repository {
	answer := func(args ...string) string {
		out, _ := exec.Command("git", args...).Output() // which is empty if it has none
		return strings.TrimSuffix(string(out), "\n")
	}
	repo := repository{wayFromTop: answer("rev-parse", "--show-prefix"), hash: crypto.SHA1}
	if answer("rev-parse", "--show-object-format") == "sha256" {
		repo.hash = crypto.SHA256
	}
	autoCRLF := answer("config", "core.autocrlf")
	repo.convertsEnds = autoCRLF != "" && autoCRLF != "false"
	return repo
}
