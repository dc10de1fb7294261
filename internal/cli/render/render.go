// Package render prints the answers of package job as text, JSON, CSV or pictures.
//
// Each kind of output is a [Printer] in a file of its own: text.go, json.go, csv.go and
// picture.go, and keep.go for records that are copied as they were written.
// booklet.go makes sections, publish.go applies the flags that add to a record, and
// omissions.go finds what an output leaves out.
//
// A new [job.Question] needs a case in textPrinter.Answer and in resultColumns (columns.go), and
// its fields in jsonAnswer. A new [Format] needs a Printer, a place in [Formats], and a case
// in newPrinter and in [Format.Layout].
package render

import (
	"io"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/picture"
	"satgrid/puzzle"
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
	HTML   Format = "html"
)

// Formats lists every Format.
var Formats = []Format{Auto, Line, Grid, Pretty, JSON, CSV, Link, SVG, PDF, HTML}

// IsPicture reports whether f draws its puzzles.
func (f Format) IsPicture() bool { return f == SVG || f == PDF || f == HTML }

// Layout returns the layout that must be able to hold a puzzle for f to print it.
// It is empty for a picture, which can show any puzzle.
func (f Format) Layout() format.Layout {
	switch {
	case f == CSV:
		return format.Line
	case f.IsPicture():
		return ""
	default:
		return format.Layout(f)
	}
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
	Listed(t *job.Task, solution puzzle.Grid) error
	// Answer prints the answer to t.
	Answer(t *job.Task, a job.Answer) error
	// Close prints whatever had to wait for the end.
	Close() error
}

// New returns a Printer that writes to w.
func New(w io.Writer, opts Options) Printer {
	switch {
	case opts.Keep == nil:
		return newPrinter(w, opts)
	case opts.Format == Auto:
		return &copyPrinter{out: w, keep: newSelection(opts.Keep)}
	default:
		return filter{Printer: newPrinter(w, opts), keep: newSelection(opts.Keep)}
	}
}

// newPrinter returns a Printer of every answer.
func newPrinter(w io.Writer, opts Options) Printer {
	switch opts.Format {
	case CSV:
		return &csvPrinter{out: w, show: opts.Show}
	case JSON:
		return newJSONPrinter(w)
	case SVG:
		return newSVGPrinter(w)
	case HTML:
		return newHTMLPrinter(w)
	case PDF:
		return newPDFPrinter(w, opts.Booklet)
	default:
		return newTextPrinter(w, opts)
	}
}
