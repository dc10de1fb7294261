// Package render prints answers as text, JSON, CSV or pictures.
package render

import (
	"io"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/picture"
)

// A Format is a value of --format.
type Format string

const (
	Auto   Format = "auto"
	Line   Format = "line"
	Grid   Format = "grid"
	Pretty Format = "pretty"
	JSON   Format = "json"
	CSV    Format = "csv"
	Link   Format = "link"
	SVG    Format = "svg"
	PDF    Format = "pdf"
)

// Formats lists the name of every Format.
var Formats = []string{string(Auto), string(Line), string(Grid), string(Pretty), string(JSON), string(CSV), string(Link), string(SVG), string(PDF)}

// Layout returns the layout that must hold a puzzle for f to print it, or "".
func (f Format) Layout() format.Layout {
	switch f {
	case CSV:
		return format.Line
	case SVG, PDF:
		return ""
	}
	return format.Layout(f)
}

// Options say how answers look.
type Options struct {
	Format  Format
	Colour  bool                   // text may use ANSI codes
	Show    bool                   // a verdict comes with its solutions
	Booklet picture.BookletOptions // for PDF
	// Keep, if not nil, asks for only the records with these results. In the
	// format Auto they are printed as they were written.
	Keep []string
}

// A Printer prints the answers of a batch, in the order that it gets them.
type Printer interface {
	// Listed prints one of the solutions that come before t's count.
	Listed(t *job.Task, part job.Answer) error
	Answer(t *job.Task, a job.Answer) error
	// Close prints whatever had to wait for the end.
	Close() error
}

// New returns a Printer that writes to w.
func New(w io.Writer, opts Options) Printer {
	if keep := opts.Keep; keep != nil {
		if opts.Keep = nil; opts.Format == Auto {
			return &copyPrinter{out: w, keep: keep}
		}
		return filter{New(w, opts), keep}
	}
	switch opts.Format {
	case CSV:
		return &csvPrinter{out: w, show: opts.Show}
	case JSON:
		return &jsonPrinter{out: w}
	case SVG:
		return newSVGPrinter(w)
	case PDF:
		return newPDFPrinter(w, opts.Booklet)
	}
	return &textPrinter{out: w, Options: opts, puzzles: format.NewWriter(w, opts.Format.Layout())}
}
