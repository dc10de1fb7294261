package render

import (
	"io"
	"slices"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/glyphs"
	"satgrid/internal/links"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// An Omission is something that a record has, and its output has not.
type Omission struct {
	What   string
	Remedy string // empty if there is none
}

const useJSON = "use --format json"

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

// omitted returns what the answer to t has left out. The stated solution is the one that
// the input had, or nil.
func (p *publisher) omitted(t *job.Task, status job.Status, stated puzzle.Grid) []Omission {
	f := p.format
	table, _ := p.Printer.(*csvPrinter)
	var omitted []Omission
	if table != nil && table.lacksColumnsFor(t) {
		omitted = append(omitted, Omission{What: "fields that the first record lacks", Remedy: useJSON})
	}
	question := t.Settings.Question
	republishes := question.GivesPuzzle() && question != job.Canon
	if !republishes || status != job.OK {
		return omitted
	}

	var parts []string
	switch {
	case f.IsPicture():
		parts = omittedFromPicture(t)
	case table != nil:
		parts = table.omitted(t)
	default:
		parts = omittedFrom(f.Layout(), t.Settings, t.Record)
	}
	words := t.Record.Title + t.Record.Author + t.Record.Prose
	if f == PDF && glyphs.Note(words) != "" {
		parts = append(parts, "characters that the booklet's font lacks")
	}
	for _, part := range parts {
		omitted = append(omitted, Omission{What: part, Remedy: remedyFor(part, f)})
	}
	if what := missingSolution(f, t, stated); what != "" {
		omitted = append(omitted, Omission{What: what, Remedy: "use convert --solution"})
	}
	return omitted
}

// omittedFrom names the parts of r that a layout leaves out.
func omittedFrom(layout format.Layout, settings *job.Settings, r format.Record) []string {
	w := format.NewWriter(io.Discard, layout)
	w.InFull = settings.InFull()
	return w.Omits(r)
}

// omittedFromPicture names the parts that a picture leaves out. It has all that JSON has, but fog.
func omittedFromPicture(t *job.Task) []string {
	parts := omittedFrom(format.JSON, t.Settings, t.Record)
	if fogOf(t) != "" {
		parts = append(parts, notation.Fog)
	}
	return parts
}

// remedyFor says how to keep a part that f has left out. What a link or JSON leaves out,
// no format keeps.
func remedyFor(part string, f Format) string {
	isInJSON := slices.Contains([]string{notation.Title, notation.Author, notation.Prose, notation.Fog}, part)
	if !isInJSON || f == JSON || f == Link {
		return ""
	}
	return useJSON
}

// missingSolution names the solution that t's output should have and has not, or returns "".
func missingSolution(f Format, t *job.Task, stated puzzle.Grid) string {
	switch {
	case t.Settings.Solution || t.Settings.Answers:
		return ""
	case f == Link:
		return missingFromLink(t, stated)
	case stated == nil:
		return ""
	case (f == JSON || f == CSV) && slices.Contains(t.Written().Fields, gridText(t, stated)):
		return ""
	}
	return notation.StatedSolution
}

// missingFromLink is missingSolution for a link, which keeps a solution that fits. One that
// is filled in and does not fit has a note already.
func missingFromLink(t *job.Task, stated puzzle.Grid) string {
	if _, hasBlank := job.FirstBlank(stated, t.Board()); hasBlank {
		return notation.StatedSolution
	}
	if stated == nil && fogOf(t) != "" {
		return "solution, which tells the fog when to lift"
	}
	return ""
}

// fogOf returns the fog of t's record as a JSON object, or "".
func fogOf(t *job.Task) string { return links.UnpackExtras(t.Record.Extras).Fog }
