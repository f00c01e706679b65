//go:build unix

package witness

import (
	"errors"
	"os"
	"sync"
	"syscall"
)

// script waits for its input to close, as that does however this process ends. Then it prints the pages.
const script = `read -r _; exec tr -d '\000' <&3`

// A witness is the process that runs the script. Its files stay open for as long as we live.
type witness struct {
	pages *os.File // which has no name
	input *os.File
}

var theWitness = sync.OnceValues(startWitness)

func startWitness() (*witness, error) {
	pages, err := os.CreateTemp("", "cleanroom-")
	if err != nil {
		return nil, err
	}
	if err := os.Remove(pages.Name()); err != nil {
		return nil, errors.Join(err, pages.Close())
	}
	its, ours, err := os.Pipe()
	if err != nil {
		return nil, errors.Join(err, pages.Close())
	}
	defer its.Close()

	// It writes where the runtime does, and not to os.Stderr, which a test may have set to a pipe of its own.
	stderr := uintptr(syscall.Stderr)
	attr := &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{its.Fd(), stderr, stderr, pages.Fd()}}
	if _, err := syscall.ForkExec("/bin/sh", []string{"sh", "-c", script}, attr); err != nil {
		return nil, errors.Join(err, pages.Close(), ours.Close())
	}
	return &witness{pages: pages, input: ours}, nil
}

// sharedPage returns new memory, all zero, that the witness will print.
func sharedPage() ([]byte, error) {
	w, err := theWitness()
	if err != nil {
		return nil, err
	}
	info, err := w.pages.Stat()
	if err != nil {
		return nil, err
	}
	// The zeros are written, since a mapped page that finds the disk full would end the process.
	size := max(leastPage, os.Getpagesize())
	if _, err := w.pages.WriteAt(make([]byte, size), info.Size()); err != nil {
		return nil, err
	}
	return syscall.Mmap(int(w.pages.Fd()), info.Size(), size, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_SHARED)
}
