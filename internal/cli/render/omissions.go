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

// omitted returns what the answer to t has left out. The stated solution is the one that
// the input had, or nil.
func (p *publisher) omitted(t *job.Task, status job.Status, stated puzzle.Grid) []Omission {
	var omitted []Omission
	if table, ok := p.Printer.(*csvPrinter); ok && table.lacksColumnsFor(t) {
		omitted = append(omitted, Omission{What: "fields that the first record lacks", Remedy: useJSON})
	}

	question := t.Settings.Question
	republishes := question.GivesPuzzle() && question != job.Canon && status == job.OK
	if republishes {
		for _, part := range p.omittedParts(t) {
			omitted = append(omitted, Omission{What: part, Remedy: remedyFor(part, p.format)})
		}
		if what := missingSolution(p.format, t, stated); what != "" {
			omitted = append(omitted, Omission{What: what, Remedy: "use convert --solution"})
		}
	}

	isInBooklet := p.format == PDF && status.Decided()
	if isInBooklet && glyphs.Note(t.Record.Title+t.Record.Author+t.Record.Prose) != "" {
		omitted = append(omitted, Omission{What: "characters that the booklet's font lacks"})
	}
	return omitted
}

// omittedParts names the parts of t's record that the output leaves out.
func (p *publisher) omittedParts(t *job.Task) []string {
	if table, ok := p.Printer.(*csvPrinter); ok {
		return table.omitted(t)
	}
	if p.format.IsPicture() {
		return omittedFromPicture(t)
	}
	return omittedFrom(p.format.Layout(), t.Settings, t.Record)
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
	keepsFields := f == JSON || f == CSV
	switch {
	case t.Settings.Solution || t.Settings.Answers:
		return ""
	case f == Link:
		return missingFromLink(t, stated)
	case stated == nil:
		return ""
	case keepsFields && slices.Contains(t.Written().Fields, gridText(t, stated)):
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
