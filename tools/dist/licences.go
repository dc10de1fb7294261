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

// strayLicences are out of the way of the packages that they cover, which are
// given by how their import paths start.
var strayLicences = map[string]string{"golang.org/x/image/font/gofont/": "font/gofont/ttfs/README"}

// A linked is a package of the program, as "go list" describes it.
type linked struct {
	ImportPath, Dir, Root string
	EmbedFiles            []string
	Module                *module // nil in the standard library
}

type module struct {
	Path, Dir string
	Main      bool
}

// licences returns those of all that is linked into the program for t.
func (t target) licences() ([]file, error) {
	listing, err := t.goTool("list", "-deps", "-json=ImportPath,Dir,Root,EmbedFiles,Module", ".")
	if err != nil {
		return nil, err
	}
	sources := map[string]string{}
	for decoder := json.NewDecoder(bytes.NewReader(listing)); decoder.More(); {
		var p linked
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

// licences finds those beside or above the code of p and its embedded files. It
// maps their names in the archive to their paths.
func (p linked) licences() (map[string]string, error) {
	m := p.Module
	if m == nil {
		m = &module{Path: "go", Dir: p.Root}
	}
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
		for ; folder != "."; folder = filepath.Dir(folder) {
			folders = append(folders, folder)
		}
	}
	if !m.Main { // our own licence is at the top of the archive
		folders = append(folders, ".")
	}

	found := map[string]string{}
	add := func(name string) { found[path.Join(m.Path, filepath.ToSlash(name))] = filepath.Join(m.Dir, name) }
	for _, folder := range folders {
		entries, err := os.ReadDir(filepath.Join(m.Dir, folder))
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if name := entry.Name(); !entry.IsDir() && licenceName.MatchString(name) && filepath.Ext(name) != ".go" {
				add(filepath.Join(folder, name))
			}
		}
	}
	for prefix, name := range strayLicences {
		if strings.HasPrefix(p.ImportPath, prefix) {
			add(name)
		}
	}
	if len(found) == 0 && !m.Main {
		return nil, fmt.Errorf("found no licence for %s in %s", p.ImportPath, m.Dir)
	}
	return found, nil
}
