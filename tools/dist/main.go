// Command dist builds the archives for download, and their checksums. Run it
// through "make dist", which sets the compiler's flags and names the targets.
//
//	dist FOLDER OS/ARCH...
package main

import (
	"crypto/sha256"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) < 3 {
		log.Fatal("usage: dist FOLDER OS/ARCH...")
	}
	if err := release(os.Args[1], os.Args[2:]); err != nil {
		log.Fatal("dist: ", err)
	}
}

// release builds the module in the working directory for each target, and writes
// the archives and their checksums to the folder out.
func release(out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums []byte
	for _, name := range targets {
		t, err := parseTarget(name)
		if err != nil {
			return err
		}
		file, archive, err := t.archive()
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := os.WriteFile(filepath.Join(out, file), archive, 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive), file)
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums, 0o666)
}
