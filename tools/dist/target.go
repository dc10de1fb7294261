package main

import (
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"satgrid/internal/cli"
)

// shipped is what goes into an archive from the source as it is.
var shipped = []string{"README.md", "LICENSE", "docs", "fixtures/examples", "fixtures/formats", "fixtures/judge"}

// A target is a system to build for.
type target struct{ os, arch string }

func parseTarget(name string) (target, error) {
	system, arch, _ := strings.Cut(name, "/")
	if system == "" || arch == "" {
		return target{}, fmt.Errorf("want a target such as linux/amd64, not %q", name)
	}
	return target{os: system, arch: arch}, nil
}

// goTool runs the go command for t, and returns its output.
func (t target) goTool(args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", args[0], err)
	}
	return output, nil
}

// archive returns the name and the content of the archive for t.
func (t target) archive() (name string, content []byte, err error) {
	licences, err := t.licences()
	if err != nil {
		return "", nil, err
	}
	program, err := t.build()
	if err != nil {
		return "", nil, err
	}
	documents, err := readAll(shipped)
	if err != nil {
		return "", nil, err
	}
	manual := file{name: "satgrid.1", content: []byte(cli.Manual())}
	return t.pack(slices.Concat(licences, documents, []file{program, manual}))
}

// build compiles the program for t.
func (t target) build() (file, error) {
	dir, err := os.MkdirTemp("", "satgrid-dist-")
	if err != nil {
		return file{}, err
	}
	defer os.RemoveAll(dir)
	program := file{name: "satgrid", executable: true}
	if t.os == "windows" {
		program.name += ".exe"
	}
	path := filepath.Join(dir, program.name)
	if _, err := t.goTool("build", "-buildvcs=auto", "-o", path, "."); err != nil {
		return file{}, err
	}
	program.content, err = os.ReadFile(path)
	return program, err
}

// readAll returns the files at or under the given paths.
func readAll(roots []string) (files []file, err error) {
	for _, root := range roots {
		err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			content, err := os.ReadFile(path)
			if err != nil {
				return err
			}
			files = append(files, file{name: filepath.ToSlash(path), content: content})
			return nil
		})
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
