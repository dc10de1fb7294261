// Package render prints answers as text, JSON or SVG.
package render

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/internal/job"
)

// A Format is a value of --format.
type Format string

const (
	Auto   Format = "auto"
	Line   Format = "line"
	Grid   Format = "grid"
	Pretty Format = "pretty"
	JSON   Format = "json"
	SVG    Format = "svg"
)

// Formats lists the names that ParseFormat accepts.
var Formats = []string{string(Auto), string(Line), string(Grid), string(Pretty), string(JSON), string(SVG)}

// ParseFormat returns the format with the given name.
func ParseFormat(name string) (Format, error) {
	if !slices.Contains(Formats, name) {
		return "", fmt.Errorf("unknown format %q: want one of %s", name, strings.Join(Formats, ", "))
	}
	return Format(name), nil
}

// Options say how answers look.
type Options struct {
	Format Format
	Colour bool // text may use ANSI codes
	Show   bool // a verdict comes with its solutions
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
	switch opts.Format {
	case JSON:
		return &jsonPrinter{out: w}
	case SVG:
		return &svgPrinter{out: w}
	}
	return &textPrinter{out: w, Options: opts}
}
