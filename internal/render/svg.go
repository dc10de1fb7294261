package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/internal/job"
	"satgrid/picture"
)

// maxPanels bounds a picture, whose size must be known before it is written.
const maxPanels = 100

type svgPrinter struct {
	out      io.Writer
	pictures []picture.Picture
}

func (p *svgPrinter) Listed(*job.Task, job.Answer) error {
	return errors.New("a list of solutions cannot be drawn")
}

func (p *svgPrinter) Answer(t *job.Task, a job.Answer) error {
	if len(p.pictures) == maxPanels {
		return fmt.Errorf("%v: one picture holds at most %d puzzles; it has those before this one", t.Record.Source, maxPanels)
	}
	p.pictures = append(p.pictures, pictureOf(t, a))
	return nil
}

func (p *svgPrinter) Close() error {
	if len(p.pictures) == 0 {
		return nil
	}
	return picture.WriteSVG(p.out, p.pictures...)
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
