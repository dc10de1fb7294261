package render

import (
	"io"
	"slices"
	"strings"

	"satgrid/internal/cli/job"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// isKept reports whether keep names the status of a, or its level.
func isKept(keep []string, a *job.Answer) bool {
	return slices.Contains(keep, a.Status.Word()) || slices.Contains(keep, string(a.Rating.Level))
}

// A filter passes on only the answers that are kept.
type filter struct {
	Printer
	keep []string
}

func (f filter) Answer(t *job.Task, a job.Answer) error {
	if !isKept(f.keep, &a) {
		return nil
	}
	return f.Printer.Answer(t, a)
}

// A copyPrinter prints the records whose answers are kept, as they were written.
// It prints the header of each table, even if none of its rows is kept.
type copyPrinter struct {
	out     io.Writer
	keep    []string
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
	if isKept(p.keep, &a) && written.Text != "" {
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
	if written.Table != nil || t.Record.Style.Line && !hasHeader {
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
