package render

import (
	"io"
	"slices"
	"strings"

	"satgrid/internal/cli/job"
)

func isKept(keep []string, a *job.Answer) bool {
	return slices.Contains(keep, a.Status.Word()) || slices.Contains(keep, string(a.Rating.Level))
}

// A filter passes on the answers with some results.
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

// A copyPrinter prints the records with some results as they were written.
type copyPrinter struct {
	out    io.Writer
	keep   []string
	buf    []byte
	header string // of the last table
	// started says that something is printed, and tall that it ends with a
	// record which a blank line must part from the next.
	started, tall bool
}

func (p *copyPrinter) Listed(*job.Task, job.Answer) error { return nil }

func (p *copyPrinter) Close() error { return nil }

func (p *copyPrinter) Answer(t *job.Task, a job.Answer) error {
	w, header := t.Written(), ""
	if w.Table != nil {
		header = w.Table.Header
	}
	p.buf = p.buf[:0]
	if header != p.header {
		if p.header, p.tall = header, true; header != "" {
			p.add(header, false)
		}
	}
	if isKept(p.keep, &a) && w.Text != "" {
		p.add(w.Text, w.Table == nil && !t.Record.Style.Line && strings.Count(w.Text, "\n") > 1)
	}
	if len(p.buf) == 0 {
		return nil
	}
	_, err := p.out.Write(p.buf)
	return err
}

func (p *copyPrinter) add(text string, tall bool) {
	if p.started && (tall || p.tall) {
		p.buf = append(p.buf, '\n')
	}
	p.buf, p.started, p.tall = append(p.buf, text...), true, tall
}
