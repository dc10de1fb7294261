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
	"satgrid/puzzle"
)

// maxInSVG is the most puzzles in one SVG, or on one web page.
const maxInSVG = 100

// A picturePrinter keeps its pictures until the end, as a document's size must be
// known before it is written.
type picturePrinter struct {
	document string // what messages call it
	limit    int
	write    func([]picture.Picture) error
	pictures []picture.Picture
}

func newSVGPrinter(w io.Writer) Printer {
	return &picturePrinter{
		document: "picture",
		limit:    maxInSVG,
		write:    func(all []picture.Picture) error { return picture.WriteSVG(w, all...) },
	}
}

func newHTMLPrinter(w io.Writer) Printer {
	return &picturePrinter{
		document: "page",
		limit:    maxInSVG,
		write:    func(all []picture.Picture) error { return picture.WriteHTML(w, all...) },
	}
}

func (p *picturePrinter) Listed(*job.Task, puzzle.Grid) error {
	return errors.New("a list of solutions cannot be drawn")
}

func (p *picturePrinter) Answer(t *job.Task, a job.Answer) error {
	if len(p.pictures) == p.limit {
		return fmt.Errorf("%v: one %s holds at most %d puzzles; it has those before this one",
			t.Record.Source, p.document, p.limit)
	}
	p.pictures = append(p.pictures, pictureOf(t, &a))
	return nil
}

func (p *picturePrinter) Close() error {
	if len(p.pictures) == 0 {
		return nil
	}
	return p.write(p.pictures)
}

// pictureOf says how an answer is drawn. An undecided one is only its place and its message.
func pictureOf(t *job.Task, a *job.Answer) picture.Picture {
	if t.Settings.Question.GivesSteps() && (a.Status.Decided() || len(a.Steps) > 0) {
		return pictureOfSteps(t, a)
	}
	if !a.Status.Decided() {
		return picture.Picture{Record: format.Record{Title: a.Source(t).String()}, Caption: a.Message}
	}
	pic := picture.Picture{Record: t.Record, Filled: filledGrid(t, a), Other: a.Other, Caption: caption(t, a)}
	pic.Title = ratedTitle(t.Record.Title, a)
	if e := a.Explanation; e != nil {
		pic.Conflict = e.Conflict.Cells
		pic.ConflictRules = e.Conflict.Rules
		pic.Noted = slices.Concat(e.Additions, e.Redundant)
		pic.Candidates = e.Candidates
	}
	return pic
}

// filledGrid returns the values to draw in the cells without a clue, or nil.
func filledGrid(t *job.Task, a *job.Answer) puzzle.Grid {
	question := t.Settings.Question
	switch {
	case question == job.Check:
		return t.Record.Solution
	case question.GivesPuzzle() && !t.Settings.Answers:
		return nil
	case a.Explanation != nil && a.Explanation.Candidates != nil: // they are drawn instead
		return nil
	default:
		return a.Solution
	}
}

// ratedTitle adds the answer's rating, if it has one, to a title.
func ratedTitle(title string, a *job.Answer) string {
	rating := string(a.Rating.Level)
	if a.Rating.Score > 0 {
		rating = a.Rating.String()
	}
	if title == "" || rating == "" {
		return title + rating
	}
	return title + ": " + rating
}

func caption(t *job.Task, a *job.Answer) string {
	if a.Explanation != nil {
		return strings.Join(sentences(t, a), " ")
	}
	switch a.Status {
	case job.None:
		return "No solution: " + cmp.Or(a.Message, "the clues and the rules cannot hold together") + "."
	case job.Wrong:
		return "Wrong: " + a.Message + "."
	case job.OneSolution:
		return "Unique."
	case job.Multiple:
		if a.Other != nil {
			return "Several solutions. Two of them differ in the marked cells."
		}
		return "Several solutions."
	default:
		return ""
	}
}
