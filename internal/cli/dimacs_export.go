package cli

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/puzzle"
)

// An exporter writes the formulas of one run of dimacs.
type exporter struct {
	*session
	ctx       context.Context
	encoding  cnf.Encoding
	presolve  bool
	minimal   bool
	names     bool
	cubes     int          // how many, or 0 for the whole formula
	settings  job.Settings // for --strict
	exclusion *exclusion   // nil without --exclude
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
	exclude, err := e.exclusion.allGrids(p)
	if err != nil {
		return err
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
	earlier, err := e.earlierFiles(dir)
	if err != nil {
		return err
	}
	number := 0
	for record, fault := range input {
		number++
		stem := strconv.Itoa(number)
		// Whatever becomes of this puzzle, no file of another may pass for one of its own.
		if err := removeFiles(earlier[stem]); err != nil {
			return err
		}
		if fault != nil {
			e.skip(fault)
			continue
		}
		p, err := e.puzzleOf(record)
		if err != nil {
			e.skip(faultAt(record, err))
			continue
		}
		exclude, err := e.exclusion.gridsThatSolve(p)
		if err != nil {
			return err
		}
		err = e.writeFiles(filepath.Join(dir, stem), p, exclude)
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
