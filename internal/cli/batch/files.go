package batch

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// WriteFiles writes files that appear whole or not at all. It gives fill a writer for
// each path. The content goes to hidden drafts, which are renamed only when fill has
// succeeded. If a worker is killed before that, its Pool removes the drafts.
func WriteFiles(paths []string, fill func([]io.Writer) error) error {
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
		drafts = append(drafts, draft)
		writers = append(writers, draft)
	}
	if err := fill(writers); err != nil {
		return err
	}
	for _, draft := range drafts {
		if err := draft.Close(); err != nil {
			return err
		}
	}
	return renameAll(drafts, paths)
}

// renameAll gives each draft its path. If one fails, it removes those that it has renamed.
func renameAll(drafts []*os.File, paths []string) error {
	for i, draft := range drafts {
		if err := os.Rename(draft.Name(), paths[i]); err != nil {
			for _, renamed := range paths[:i] {
				os.Remove(renamed)
			}
			return err
		}
	}
	return nil
}

// removeDrafts removes what a process that died during WriteFiles has left in dir.
func removeDrafts(dir string, pid int) {
	entries, _ := os.ReadDir(dir) // what cannot be listed cannot be removed
	suffix := draftSuffix(pid)
	for _, entry := range entries {
		name := entry.Name()
		if strings.HasPrefix(name, ".") && strings.HasSuffix(name, suffix) {
			os.Remove(filepath.Join(dir, name))
		}
	}
}

// draftSuffix ends the name of each draft that a process writes.
func draftSuffix(pid int) string { return fmt.Sprintf(".%d.part", pid) }
