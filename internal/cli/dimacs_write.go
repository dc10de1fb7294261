package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/cli/batch"
	"satgrid/internal/cover"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// A formula is what is written for one puzzle.
type formula struct {
	encoder *encode.Encoder
	opts    encode.Options
	cubes   [][]cnf.Lit // nil without --cubes
}

func (e exporter) formulaOf(p *puzzle.Puzzle, exclude []puzzle.Grid) (formula, error) {
	f := formula{
		encoder: encode.New(p),
		opts:    encode.Options{Encoding: e.encoding, Exclude: exclude, Minimal: e.minimal, Names: e.names},
	}
	vars := encode.PlainVariables(p.Shape())
	if e.presolve {
		// This is the formula that the solver would get.
		presolved, err := search.NewSpace(p, solving.Options{})
		if err != nil {
			return formula{}, err
		}
		f.encoder, err = presolved.Encoder()
		if err != nil {
			return formula{}, err
		}
		f.opts.Candidates = presolved.Candidates()
		vars = encode.ReducedVariables(f.opts.Candidates)
	}
	if e.cubes == 0 {
		return f, nil
	}
	var err error
	f.cubes, err = cover.Cubes(e.ctx, p, vars, e.cubes)
	return f, err
}

// write writes the formula of p, and after it any cubes.
func (e exporter) write(w io.Writer, p *puzzle.Puzzle, exclude []puzzle.Grid) error {
	f, err := e.formulaOf(p, exclude)
	if err != nil {
		return err
	}
	if f.cubes != nil {
		return f.encoder.WriteICNF(e.ctx, w, f.opts, f.cubes)
	}
	return f.encoder.WriteDIMACS(e.ctx, w, f.opts)
}

// writeFiles writes the formula of p as STEM.cnf, or its J-th cube as STEM-J.cnf.
func (e exporter) writeFiles(stem string, p *puzzle.Puzzle, exclude []puzzle.Grid) error {
	f, err := e.formulaOf(p, exclude)
	if err != nil {
		return err
	}
	if f.cubes == nil {
		return e.writeFile(stem+".cnf", f)
	}
	for i, cube := range f.cubes {
		f.opts.Cube = cube
		path := fmt.Sprintf("%s-%d.cnf", stem, i+1)
		if err := e.writeFile(path, f); err != nil {
			return err
		}
	}
	return nil
}

func (e exporter) writeFile(path string, f formula) error {
	return batch.WriteFiles([]string{path}, func(files []io.Writer) error {
		return f.encoder.WriteDIMACS(e.ctx, files[0], f.opts)
	})
}

// earlierFiles returns the files in dir that are named as this run's will be, by their stem.
func (e exporter) earlierFiles(dir string) (map[string][]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	pattern := `^([1-9]\d*)\.cnf$`
	if e.cubes > 0 {
		pattern = `^([1-9]\d*)-[1-9]\d*\.cnf$`
	}
	fileName := regexp.MustCompile(pattern)
	paths := map[string][]string{}
	for _, entry := range entries {
		match := fileName.FindStringSubmatch(entry.Name())
		if match == nil || entry.IsDir() {
			continue
		}
		stem := match[1]
		paths[stem] = append(paths[stem], filepath.Join(dir, entry.Name()))
	}
	return paths, nil
}

// removeFiles removes those of some files that still exist.
func removeFiles(paths []string) error {
	for _, path := range paths {
		err := os.Remove(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
