package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/urfave/cli/v2"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/puzzle"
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
   satgrid dimacs --encoding sequential --out benchmarks collection.txt
   satgrid dimacs --presolve --cubes 100 --out cubes hard.txt`,
		Flags: slices.Concat(
			[]cli.Flag{
				switchFlag("presolve", solvingCategory, "write the reduced formula: only what deduction leaves open"),
				switchFlag("minimal", solvingCategory,
					"write the minimal encoding: a value for each cell, and none twice in a group"),
				encodingFlag(),
				switchFlag("names", "", "say in a comment what each variable means"),
				&cli.IntFlag{
					Name:        "cubes",
					Usage:       "cut the formula into `N` cubes: as iCNF, or with --out as K-J.cnf for the J-th",
					DefaultText: "none",
				},
				&cli.PathFlag{Name: "exclude", Usage: "add a blocking clause for each solution in `FILE`"},
				&cli.PathFlag{Name: "out", Usage: "write K.cnf to `DIR` for the K-th puzzle of a collection"},
			},
			inputFlags(),
		),
		Action: s.dimacs,
	}
}

// An exporter writes the formulas of one run of dimacs.
type exporter struct {
	*session
	ctx      context.Context
	encoding cnf.Encoding
	presolve bool
	minimal  bool
	names    bool
	cubes    int          // how many, or 0 for the whole formula
	settings job.Settings // for --strict

	exclusion *exclusion      // nil without --exclude
	excluded  []format.Record // its grids, as the solutions of the puzzle in hand
}

func (s *session) dimacs(c *cli.Context) error {
	opts, err := inputOptions(c)
	if err != nil {
		return err
	}
	e := exporter{
		session:  s,
		ctx:      c.Context,
		presolve: c.Bool("presolve"),
		minimal:  c.Bool("minimal"),
		names:    c.Bool("names"),
		cubes:    c.Int("cubes"),
		settings: job.Settings{Strict: c.Bool("strict")},
	}
	if e.minimal && e.presolve {
		return errors.New("--minimal and --presolve ask for different formulas: drop one")
	}
	if c.IsSet("cubes") && (e.cubes < 1 || e.cubes > maxCubes) {
		return fmt.Errorf("--cubes wants a number from 1 to %d", maxCubes)
	}
	e.encoding, err = cnf.ParseEncoding(c.String("encoding"))
	if err != nil {
		return err
	}
	if c.IsSet("exclude") {
		e.exclusion, err = s.loadExclusion(c.Path("exclude"), opts)
		if err != nil {
			return err
		}
	}
	input := records(c.Args().Slice(), opts)
	if c.IsSet("out") {
		return e.exportAll(input, c.Path("out"))
	}
	return e.exportOne(input)
}

// exportOne prints the formula of an input's only puzzle, with every excluded grid blocked.
func (e exporter) exportOne(input recordSeq) error {
	var only format.Record
	for record, fault := range input {
		if fault != nil {
			return fault
		}
		if only.Clues != nil {
			return faultAt(record, errors.New("a second puzzle: use --out DIR to write a file for each"))
		}
		only = record
	}
	p, err := e.puzzleOf(only)
	if err != nil {
		return faultAt(only, err)
	}
	e.excluded, err = e.exclusion.solutionsFor(p.Shape())
	if err != nil {
		return err
	}
	var exclude []puzzle.Grid
	for _, solution := range e.excluded {
		if err := compareBoards(solution.Shape, p.Shape()); err != nil {
			return faultAt(solution, err)
		}
		if err := p.Check(solution.Clues); err != nil {
			e.console.notef("%v: not a solution, so it blocks nothing: %v", solution.Source, err)
		}
		inRange := slices.Max(solution.Clues) <= p.Shape().MaxValue()
		if inRange {
			exclude = append(exclude, solution.Clues)
		}
	}
	err = e.write(e.console, p, exclude)
	if hasNoFormula(err) {
		return faultAt(only, err)
	}
	return err
}

// exportAll writes a file for each puzzle. A bad puzzle is reported and keeps its number,
// and only a failure to write ends the run.
func (e exporter) exportAll(input recordSeq, dir string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	number := 0
	for record, fault := range input {
		number++
		if fault != nil {
			e.skip(fault)
			continue
		}
		p, err := e.puzzleOf(record)
		if err != nil {
			e.skip(faultAt(record, err))
			continue
		}
		e.excluded, err = e.exclusion.solutionsFor(p.Shape())
		if err != nil {
			return err
		}
		err = e.writeFiles(filepath.Join(dir, strconv.Itoa(number)), p)
		if hasNoFormula(err) {
			e.skip(faultAt(record, err))
			continue
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// skip reports a puzzle that gets no file.
func (e exporter) skip(fault *format.Error) {
	e.console.note(fault.Error())
	e.code = exitBadInput
}

// puzzleOf applies a record's rules, and prints its notes.
func (e exporter) puzzleOf(record format.Record) (*puzzle.Puzzle, error) {
	p, err := record.Puzzle(e.ctx)
	if err != nil {
		return nil, err
	}
	if err := e.reportNotes(&e.settings, record, job.Notes(&record, p)); err != nil {
		return nil, err
	}
	return p, nil
}

// hasNoFormula reports whether err is about one puzzle, and not about the output.
func hasNoFormula(err error) bool {
	return errors.Is(err, encode.ErrTooLarge) || errors.Is(err, encode.ErrNotMinimal)
}
