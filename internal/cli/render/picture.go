package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/picture"
)

// A picturePrinter keeps its pictures until the end, as a document's size must be
// known before it is written.
type picturePrinter struct {
	document string // what messages call it
	limit    int
	write    func(...picture.Picture) error
	pictures []picture.Picture
}

func newSVGPrinter(w io.Writer) Printer {
	return &picturePrinter{document: "picture", limit: 100, write: func(all ...picture.Picture) error { return picture.WriteSVG(w, all...) }}
}

func newPDFPrinter(w io.Writer, opts picture.BookletOptions) Printer {
	return &picturePrinter{document: "booklet", limit: MaxBooklet, write: func(all ...picture.Picture) error { return picture.WritePDF(w, opts, all...) }}
}

// MaxBooklet is the most puzzles in one PDF.
const MaxBooklet = 10_000

func (p *picturePrinter) Listed(*job.Task, job.Answer) error {
	return errors.New("a list of solutions cannot be drawn")
}

func (p *picturePrinter) Answer(t *job.Task, a job.Answer) error {
	if len(p.pictures) == p.limit {
		return fmt.Errorf("%v: one %s holds at most %d puzzles; it has those before this one", t.Record.Source, p.document, p.limit)
	}
	p.pictures = append(p.pictures, pictureOf(t, a))
	return nil
}

func (p *picturePrinter) Close() error {
	if len(p.pictures) == 0 {
		return nil
	}
	return p.write(p.pictures...)
}

func pictureOf(t *job.Task, a job.Answer) picture.Picture {
	if !a.Status.Decided() {
		return picture.Picture{Record: format.Record{Title: a.Source(t).String()}, Caption: a.Message}
	}
	pic := picture.Picture{Record: t.Record, Filled: a.Solution, Other: a.Other}
	switch {
	case t.Settings.Question == job.Check:
		pic.Filled = t.Record.Solution
	case t.Settings.Question.GivesPuzzle() && !t.Settings.Answers:
		pic.Filled = nil
	}
	if a.Rating.Level != "" {
		pic.Title = strings.TrimPrefix(pic.Title+": "+a.Rating.String(), ": ")
	}
	if e := a.Explanation; e != nil {
		pic.Caption = strings.Join(sentences(t, a), " ")
		pic.Conflict, pic.ConflictRules = e.Conflict.Cells, e.Conflict.Rules
		pic.Noted = slices.Concat(e.Additions, e.Redundant)
		if pic.Candidates = e.Candidates; e.Candidates != nil {
			pic.Filled = nil
		}
		return pic
	}
	switch a.Status {
	case job.None:
		pic.Caption = "No solution: " + cmp.Or(a.Message, "the clues and the rules cannot hold together") + "."
	case job.Wrong:
		pic.Caption = "Wrong: " + a.Message + "."
	case job.OneSolution:
		pic.Caption = "Unique."
	case job.Multiple:
		if pic.Caption = "Several solutions."; pic.Other != nil {
			pic.Caption += " Two of them differ in the marked cells."
		}
	}
	return pic
}
