package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/format"
	"satgrid/internal/clauses"
	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/job"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

func (s *session) dimacsCommand() *cli.Command {
	return &cli.Command{
		Name:      "dimacs",
		Usage:     "write a puzzle as CNF for any SAT solver",
		ArgsUsage: "[FILE or LINK]",
		Description: `Writes the plain encoding: a variable for each cell and value, and the clues as
unit clauses. Its comments hold all that 'satgrid decode' needs.

Examples:
   satgrid dimacs p.txt > p.cnf
   satgrid solve p.txt > known.txt; satgrid dimacs --exclude known.txt p.txt | cadical
   satgrid dimacs --encoding sequential --out benchmarks collection.txt`,
		Flags: append([]cli.Flag{
			switchFlag("presolve", solvingCategory, "write the reduced formula: only what deduction leaves open"),
			switchFlag("minimal", solvingCategory, "write the minimal encoding: a value for each cell, and none twice in a group"),
			encodingFlag(),
			&cli.PathFlag{Name: "exclude", Usage: "add a blocking clause for each solution in `FILE`"},
			&cli.PathFlag{Name: "out", Usage: "write K.cnf to `DIR` for the K-th puzzle of a collection"},
		}, inputFlags()...),
		Action: s.dimacs,
	}
}

// An exporter writes the formulas of one run.
type exporter struct {
	ctx      context.Context
	encoding cnf.Encoding
	presolve bool
	minimal  bool
	settings job.Settings
	excluded []format.Record
}

func (s *session) dimacs(c *cli.Context) error {
	input, err := inputOptions(c)
	if err != nil {
		return err
	}
	e := exporter{ctx: c.Context, presolve: c.Bool("presolve"), minimal: c.Bool("minimal"), settings: job.Settings{Strict: c.Bool("strict")}}
	if e.minimal && e.presolve {
		return errors.New("--minimal and --presolve ask for different formulas: drop one")
	}
	if e.encoding, err = cnf.ParseEncoding(c.String("encoding")); err != nil {
		return err
	}
	if c.IsSet("exclude") {
		if e.excluded, err = s.readSolutions(c.Path("exclude"), input); err != nil {
			return err
		}
	}
	puzzles := records(c.Args().Slice(), input)
	if c.IsSet("out") {
		return s.exportAll(e, puzzles, c.Path("out"))
	}
	return s.exportOne(e, puzzles)
}

func (s *session) readSolutions(path string, input format.Options) (solutions []format.Record, err error) {
	for record, fault := range records([]string{path}, input) {
		if fault != nil && errors.Is(fault, format.ErrNoPuzzle) {
			s.console.note(fmt.Sprintf("%v: no solution found, so nothing is blocked", fault.Source))
			break
		}
		if fault != nil {
			return nil, fault
		}
		if record.Solution != nil && slices.Contains(record.Clues, puzzle.Blank) {
			record.Clues = record.Solution
		}
		if i := slices.Index(record.Clues, puzzle.Blank); i >= 0 {
			return nil, faultAt(record, fmt.Errorf("%v is blank, but --exclude wants whole solutions", record.Shape.Cell(i)))
		}
		solutions = append(solutions, record)
	}
	return solutions, nil
}

func (s *session) exportOne(e exporter, puzzles iter.Seq2[format.Record, *format.Error]) error {
	var only format.Record
	for record, fault := range puzzles {
		if fault != nil {
			return fault
		}
		if only.Clues != nil {
			return faultAt(record, errors.New("a second puzzle: use --out DIR to write a file for each"))
		}
		only = record
	}
	p, fault := s.puzzleOf(e, only)
	if fault != nil {
		return fault
	}
	var exclude []puzzle.Grid
	for _, solution := range e.excluded {
		if solution.Shape.Size != only.Shape.Size {
			return faultAt(solution, fmt.Errorf("this grid is %dx%[1]d, but the puzzle is %dx%[2]d", solution.Shape.Size, only.Shape.Size))
		}
		if err := p.Check(solution.Clues); err != nil {
			s.console.note(fmt.Sprintf("%v: not a solution, so it blocks nothing: %v", solution.Source, err))
		}
		exclude = append(exclude, solution.Clues)
	}
	err := e.write(s.console, p, exclude)
	if hasNoFormula(err) {
		return faultAt(only, err)
	}
	return err
}

// exportAll blocks, in each formula, the excluded grids that solve its puzzle.
func (s *session) exportAll(e exporter, puzzles iter.Seq2[format.Record, *format.Error], dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	number := 0
	for record, fault := range puzzles {
		number++
		var p *puzzle.Puzzle
		if fault == nil {
			p, fault = s.puzzleOf(e, record)
		}
		if fault == nil {
			err := e.writeFile(filepath.Join(dir, fmt.Sprint(number, ".cnf")), p)
			if hasNoFormula(err) {
				fault = faultAt(record, err)
			} else if err != nil {
				return err
			}
		}
		if fault != nil {
			s.console.note(fault.Error())
			s.code = exitBadInput
		}
	}
	return nil
}

// puzzleOf applies a record's rules, and prints its notes.
func (s *session) puzzleOf(e exporter, record format.Record) (*puzzle.Puzzle, *format.Error) {
	p, err := record.Puzzle(e.ctx)
	if err == nil {
		err = s.heed(&e.settings, record, job.Notes(&record, p))
	}
	if err != nil {
		return nil, faultAt(record, err)
	}
	return p, nil
}

func (e exporter) writeFile(path string, p *puzzle.Puzzle) error {
	var exclude []puzzle.Grid
	for _, solution := range e.excluded {
		if p.Check(solution.Clues) == nil {
			exclude = append(exclude, solution.Clues)
		}
	}
	return batch.WriteFiles([]string{path}, func(files []io.Writer) error { return e.write(files[0], p, exclude) })
}

func (e exporter) write(w io.Writer, p *puzzle.Puzzle, exclude []puzzle.Grid) error {
	if e.minimal {
		plan, err := clauses.MinimalPlan(p, e.encoding)
		if err != nil {
			return err
		}
		plan.Exclude = exclude
		return plan.WriteDIMACS(e.ctx, w)
	}
	if !e.presolve {
		return encode.New(p).WriteDIMACS(e.ctx, w, encode.Options{Encoding: e.encoding, Exclude: exclude})
	}
	space := search.Open(p, solving.Options{Encoding: e.encoding})
	for _, grid := range exclude {
		space.Exclude(grid)
	}
	return space.WriteDIMACS(e.ctx, w)
}

// hasNoFormula reports whether err is about one puzzle, and not about the output.
func hasNoFormula(err error) bool {
	return errors.Is(err, encode.ErrTooLarge) || errors.Is(err, clauses.ErrNotMinimal)
}

func faultAt(record format.Record, err error) *format.Error {
	if placed, ok := errors.AsType[*format.Error](err); ok {
		return placed
	}
	return &format.Error{Source: record.Source, Err: err}
}
