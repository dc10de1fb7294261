package render

import (
	"io"

	"satgrid/format"
	"satgrid/internal/cli/job"
)

// A publisher is a Printer that first gives each record what the flags add to it, and
// afterwards reports what was left out.
type publisher struct {
	Printer
	format Format
	report func(format.Source, Omission)
}

// NewPublisher is [New] with a Printer that calls report for each omission.
func NewPublisher(w io.Writer, opts Options, report func(format.Source, Omission)) Printer {
	switch p := New(w, opts).(type) {
	case *copyPrinter: // which neither adds nor omits
		return p
	case filter:
		p.Printer = &publisher{Printer: p.Printer, format: opts.Format, report: report}
		return p
	default:
		return &publisher{Printer: p, format: opts.Format, report: report}
	}
}

func (p *publisher) Answer(t *job.Task, a job.Answer) error {
	stated := t.Record.Solution
	t.Publish(&a)
	if err := p.Printer.Answer(t, a); err != nil {
		return err
	}
	for _, omission := range p.omitted(t, a.Status, stated) {
		p.report(t.Record.Source, omission)
	}
	return nil
}
