package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/cli/batch"
	"satgrid/internal/cover"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

const maxCubes = 100_000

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

// writeFiles writes the formula of p as STEM.cnf, or its J-th cube as STEM-J.cnf. It blocks those
// of the excluded grids that solve p.
func (e exporter) writeFiles(stem string, p *puzzle.Puzzle) error {
	var exclude []puzzle.Grid
	for _, solution := range e.excluded {
		if p.Check(solution.Clues) == nil {
			exclude = append(exclude, solution.Clues)
		}
	}
	f, err := e.formulaOf(p, exclude)
	if err != nil {
		return err
	}
	if f.cubes == nil {
		return e.writeFile(stem+".cnf", f)
	}
	for i, cube := range f.cubes {
		f.opts.Cube = cube
		if err := e.writeFile(cubePath(stem, i+1), f); err != nil {
			return err
		}
	}
	return removeCubes(stem, len(f.cubes)+1)
}

func (e exporter) writeFile(path string, f formula) error {
	return batch.WriteFiles([]string{path}, func(files []io.Writer) error {
		return f.encoder.WriteDIMACS(e.ctx, files[0], f.opts)
	})
}

func cubePath(stem string, number int) string { return fmt.Sprintf("%s-%d.cnf", stem, number) }

// removeCubes removes the files, from a number on, that an earlier run with more cubes has left.
// They would overlap the new ones.
func removeCubes(stem string, from int) error {
	for number := from; ; number++ {
		err := os.Remove(cubePath(stem, number))
		if errors.Is(err, fs.ErrNotExist) {
			return nil
		}
		if err != nil {
			return err
		}
	}
}
