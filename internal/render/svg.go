package render

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"satgrid/internal/job"
	"satgrid/internal/svg"
	"satgrid/puzzle"
)

// maxPanels bounds a picture, whose size must be known before it is written.
const maxPanels = 100

type svgPrinter struct {
	out    io.Writer
	panels [][]byte
}

func (p *svgPrinter) Listed(*job.Task, job.Answer) error {
	return errors.New("a list of solutions cannot be drawn")
}

func (p *svgPrinter) Answer(t *job.Task, a job.Answer) error {
	if len(p.panels) == maxPanels {
		return fmt.Errorf("%v: one picture holds at most %d puzzles; it has those before this one", t.Record.Source, maxPanels)
	}
	if !a.Status.Decided() {
		p.panels = append(p.panels, svg.Notice(t.Record.Source.String(), a.Message))
		return nil
	}
	panel, err := svg.Panel(picture(t, a))
	if err == nil {
		p.panels = append(p.panels, panel)
	}
	return err
}

func (p *svgPrinter) Close() error {
	if len(p.panels) == 0 {
		return nil
	}
	return svg.Sheet(p.out, p.panels)
}

func picture(t *job.Task, a job.Answer) svg.Picture {
	r := &t.Record
	pic := svg.Picture{
		Title: r.Title, Shape: r.Shape, Rules: r.Rules, Clues: r.Clues, Symbol: r.Style.Symbol,
		Filled: a.Solution, Other: a.Other,
	}
	if e := a.Explanation; e != nil {
		pic.Caption = strings.Join(sentences(t, a), " ")
		pic.Conflict, pic.ConflictRules = e.Conflict.Cells, e.Conflict.Rules
		pic.Noted = slices.Concat(e.Additions, e.Redundant)
		for _, values := range e.Candidates {
			pic.Candidates, pic.Filled = append(pic.Candidates, puzzle.SetOf(values...)), nil
		}
		return pic
	}
	switch a.Status {
	case job.None:
		pic.Caption = "No solution: " + cmp.Or(a.Message, "the clues and the rules cannot hold together") + "."
	case job.OneSolution:
		pic.Caption = "Unique."
	case job.Multiple:
		pic.Caption = "Several solutions. Two of them differ in the marked cells."
	}
	return pic
}
