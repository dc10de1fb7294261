// Package atomicfile writes files that appear whole or not at all.
package atomicfile

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// Write gives fill a writer for each path. The files get their names only when
// fill has succeeded.
func Write(paths []string, fill func([]io.Writer) error) error {
	var drafts []*os.File
	var writers []io.Writer
	for _, path := range paths {
		dir, name := filepath.Split(path)
		// Unlike os.CreateTemp, this leaves the permissions to the umask.
		draft, err := os.Create(filepath.Join(dir, "."+name+draftSuffix(os.Getpid())))
		if err != nil {
			return err
		}
		defer os.Remove(draft.Name())
		defer draft.Close()
		drafts, writers = append(drafts, draft), append(writers, draft)
	}
	if err := fill(writers); err != nil {
		return err
	}
	for _, draft := range drafts {
		if err := draft.Close(); err != nil {
			return err
		}
	}
	for i, draft := range drafts {
		if err := os.Rename(draft.Name(), paths[i]); err != nil {
			for _, placed := range paths[:i] {
				os.Remove(placed)
			}
			return err
		}
	}
	return nil
}

// RemoveDrafts removes what a process that died during Write has left in dir.
func RemoveDrafts(dir string, pid int) {
	entries, _ := os.ReadDir(dir) // what cannot be listed cannot be removed
	suffix := draftSuffix(pid)
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, ".") && strings.HasSuffix(name, suffix) {
			os.Remove(filepath.Join(dir, name))
		}
	}
}

func draftSuffix(pid int) string { return fmt.Sprintf(".%d.part", pid) }
