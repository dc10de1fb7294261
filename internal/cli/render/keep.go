package render

import (
	"io"
	"slices"
	"strings"

	"satgrid/internal/canon"
	"satgrid/internal/cli/job"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the results of a canonical form, which depend on the answers before it.
const (
	First  = "first"  // no earlier record has the form
	Repeat = "repeat" // the record is an earlier one in disguise
)

// A selection decides which answers are kept. It must be shown every answer once, in order.
type selection struct {
	results []string
	forms   canon.Set // those so far
}

func newSelection(results []string) *selection { return &selection{results: results} }

// takes reports whether one of the answer's results is wanted: its status, its level, or
// whether its form is new.
func (s *selection) takes(t *job.Task, a *job.Answer) bool {
	isForm := t.Settings.Question == job.Canon && a.Status == job.OK
	if !isForm {
		return s.wants(a.Status.Word()) || s.wants(string(a.Rating.Level))
	}
	if s.forms.Add(a.Made.Clues) {
		return s.wants(First)
	}
	return s.wants(Repeat)
}

func (s *selection) wants(result string) bool { return slices.Contains(s.results, result) }

// A filter passes on only the answers that are kept.
type filter struct {
	Printer
	keep *selection
}

func (f filter) Answer(t *job.Task, a job.Answer) error {
	if !f.keep.takes(t, &a) {
		return nil
	}
	return f.Printer.Answer(t, a)
}

// A copyPrinter prints the records whose answers are kept, as they were written.
// It prints the header of each table, even if none of its rows is kept.
type copyPrinter struct {
	out     io.Writer
	keep    *selection
	buf     []byte
	header  string // of the last record's table, or empty if it had none
	spacing spacing
}

func (p *copyPrinter) Listed(*job.Task, puzzle.Grid) error { return nil }

func (p *copyPrinter) Close() error { return nil }

func (p *copyPrinter) Answer(t *job.Task, a job.Answer) error {
	written := t.Written()
	p.buf = p.buf[:0]
	p.changeTable(written)
	if p.keep.takes(t, &a) && written.Text != "" {
		p.add(written.Text, writtenForm(t))
	}
	if len(p.buf) == 0 {
		return nil
	}
	_, err := p.out.Write(p.buf)
	return err
}

// changeTable ends the last table and begins the record's own, if they differ.
func (p *copyPrinter) changeTable(written *job.Written) {
	header := ""
	if written.Table != nil {
		header = written.Table.Header
	}
	if header == p.header {
		return
	}
	p.header = header
	p.spacing.separate()
	if header != "" {
		p.add(header, oneLine)
	}
}

// writtenForm says whether a record needs blank lines around it to be read back.
func writtenForm(t *job.Task) itemForm {
	written := t.Written()
	hasHeader := geometry.IsCustom(t.Record.Shape)
	isListed := t.Record.Style.Line && !hasHeader
	if written.Table != nil || isListed {
		return oneLine
	}
	if strings.Count(written.Text, "\n") > 1 {
		return block
	}
	return oneLine
}

func (p *copyPrinter) add(text string, form itemForm) {
	if p.spacing.next(form) {
		p.buf = append(p.buf, '\n')
	}
	p.buf = append(p.buf, text...)
}
