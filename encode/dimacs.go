package encode

import (
	"context"
	"errors"
	"fmt"
	"io"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// WriteDIMACS writes a formula for other solvers, with comments from
// which package decode can read a model. The formula is never held in memory,
// and the same arguments always give the same bytes.
func (e *Encoder) WriteDIMACS(ctx context.Context, w io.Writer, opts Options) error {
	return e.write(ctx, w, opts, nil)
}

// WriteICNF is WriteDIMACS in the incremental format of cube-and-conquer solvers. The clauses
// are followed by one or more cubes, each a list of literals of cell variables. A solver assumes
// each cube in turn, until one has a model.
func (e *Encoder) WriteICNF(ctx context.Context, w io.Writer, opts Options, cubes [][]cnf.Lit) error {
	if len(cubes) == 0 {
		return errors.New("an iCNF file needs a cube")
	}
	return e.write(ctx, w, opts, cubes)
}

// write writes iCNF if there are cubes, and otherwise DIMACS.
func (e *Encoder) write(ctx context.Context, w io.Writer, opts Options, cubes [][]cnf.Lit) error {
	if err := e.validate(opts); err != nil {
		return err
	}
	if err := e.validateCubes(opts, cubes...); err != nil {
		return err
	}
	// The head of the file tells the formula's size, so that is found first.
	counted, err := e.count(ctx, opts)
	if err != nil {
		return err
	}

	isIncremental := len(cubes) > 0
	out := dimacs.NewWriter(w)
	counted.describe(out, isIncremental)
	if opts.Names {
		if err := e.writeNames(ctx, out, opts); err != nil {
			return err
		}
	}
	out.Show(counted.vars.Len())
	if isIncremental {
		out.IncrementalProblem()
	} else {
		out.Problem(counted.f.Vars(), counted.f.Len())
	}

	if err := e.newBuilder(ctx, opts, cnf.Stream(out.Clause), maxClauses).build(); err != nil {
		return err
	}
	for _, cube := range cubes {
		out.Cube(cube)
	}
	return out.Flush()
}

// describe writes the comments that every file has, on a formula that has been built.
func (b *builder) describe(out dimacs.Writer, isIncremental bool) {
	out.Comment(b.legend())
	header := dimacs.Header{Puzzle: b.puzzle}
	if b.opts.reduced() {
		header.Reduced = b.vars.values
	}
	if isIncremental {
		header.Variables = b.f.Vars()
	}
	out.Header(header)
	start := 1
	for _, s := range b.sections {
		out.Comment(fmt.Sprintf("clauses %d to %d: %s", start, s.end, dimacs.Harmless(s.name)))
		start = s.end + 1
	}
}

// writeNames builds the formula once more, and writes each variable's name as it is made.
func (e *Encoder) writeNames(ctx context.Context, out dimacs.Writer, opts Options) error {
	b := e.newBuilder(ctx, opts, cnf.Stream(func([]cnf.Lit) {}), maxClauses)
	b.names = &namer{
		shape: e.puzzle.Shape(),
		vars:  b.vars,
		write: func(v cnf.Var, name string) { out.Comment(fmt.Sprintf("variable %d: %s", v, name)) },
	}
	b.names.cellVariables()
	return b.build()
}

// legend tells a person how to read the cell variables.
func (b *builder) legend() string {
	if b.opts.reduced() {
		return fmt.Sprintf("reduced, %v: the first %d variables are the open candidates, in order",
			b.opts.Encoding, b.vars.Len())
	}
	name := "plain"
	if b.opts.Minimal {
		name = "minimal"
	}
	shape := b.puzzle.Shape()
	digit := "v"
	if offset := shape.Digit(1) - 1; offset != 0 {
		digit = fmt.Sprintf("v%+d", offset)
	}
	return fmt.Sprintf("%s, %v: row r, column c holds %s if variable ((r-1)*%d + c-1)*%d + v is true",
		name, b.opts.Encoding, digit, shape.Cols(), shape.MaxValue())
}
