package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|copyright|notice|patents|ofl)\b`)

// strayLicences are those that are not in or above the folder of the packages that
// they cover. Each key is how those import paths start, and each value a file of the module.
var strayLicences = map[string]string{"golang.org/x/image/font/gofont/": "font/gofont/ttfs/README"}

// A linkedPackage is a package of the program, as "go list" describes it.
type linkedPackage struct {
	ImportPath, Dir, Root string
	EmbedFiles            []string
	Module                *module // nil in the standard library
}

type module struct {
	Path, Dir string
	Main      bool // whether it is satgrid itself
}

// licences returns those of all that is linked into the program for t.
func (t target) licences() ([]file, error) {
	listing, err := t.goTool("list", "-deps", "-json=ImportPath,Dir,Root,EmbedFiles,Module", ".")
	if err != nil {
		return nil, err
	}
	sources := map[string]string{} // the path of each licence, by its name in the archive
	decoder := json.NewDecoder(bytes.NewReader(listing))
	for decoder.More() {
		var p linkedPackage
		if err := decoder.Decode(&p); err != nil {
			return nil, err
		}
		found, err := p.licences()
		if err != nil {
			return nil, err
		}
		maps.Copy(sources, found)
	}
	var files []file
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		content, err := os.ReadFile(sources[name])
		if err != nil {
			return nil, err
		}
		files = append(files, file{name: path.Join("licences", name), content: content})
	}
	return files, nil
}

// licences finds those that cover p. It maps their names in the archive to their paths.
func (p linkedPackage) licences() (map[string]string, error) {
	m := p.Module
	if m == nil {
		m = &module{Path: "go", Dir: p.Root}
	}
	folders, err := p.foldersIn(m)
	if err != nil {
		return nil, err
	}
	var names []string // relative to the module
	for _, folder := range folders {
		entries, err := os.ReadDir(filepath.Join(m.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if isLicence(entry) {
				names = append(names, filepath.Join(folder, entry.Name()))
			}
		}
	}
	for prefix, name := range strayLicences {
		if strings.HasPrefix(p.ImportPath, prefix) {
			names = append(names, name)
		}
	}
	if len(names) == 0 && !m.Main {
		return nil, fmt.Errorf("found no licence for %s in %s", p.ImportPath, m.Dir)
	}

	found := map[string]string{}
	for _, name := range names {
		found[path.Join(m.Path, filepath.ToSlash(name))] = filepath.Join(m.Dir, name)
	}
	return found, nil
}

// foldersIn returns the folders of p's code and of its embedded files, and those
// above them, relative to its module.
func (p linkedPackage) foldersIn(m *module) ([]string, error) {
	dir, err := filepath.Rel(m.Dir, p.Dir)
	if err != nil {
		return nil, err
	}
	starts := []string{dir}
	for _, name := range p.EmbedFiles {
		starts = append(starts, filepath.Dir(filepath.Join(dir, name)))
	}
	var folders []string
	for _, folder := range starts {
		for folder != "." {
			folders = append(folders, folder)
			folder = filepath.Dir(folder)
		}
	}
	if !m.Main { // satgrid's own licence is already at the top of the archive.
		folders = append(folders, ".")
	}
	return folders, nil
}

func isLicence(entry os.DirEntry) bool {
	if entry.IsDir() || filepath.Ext(entry.Name()) == ".go" {
		return false
	}
	return licenceName.MatchString(entry.Name())
}
