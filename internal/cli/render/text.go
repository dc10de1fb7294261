package render

import (
	"cmp"
	"io"
	"strconv"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

type textPrinter struct {
	Options
	out     io.Writer
	buf     []byte
	puzzles *format.Writer
	// started says that something is printed, and tall that the last thing
	// was of the kind that stands between blank lines.
	started, tall bool
}

func (p *textPrinter) Listed(t *job.Task, part job.Answer) error {
	p.begin(p.tallGrids(t))
	p.grid(t, part.Solution)
	return p.end()
}

func (p *textPrinter) Answer(t *job.Task, a job.Answer) error {
	switch t.Settings.Question {
	case job.Smallest, job.Any:
		p.solution(t, a)
	case job.Unique, job.Check:
		p.verdict(t, a)
	case job.Count:
		p.begin(false)
		p.line(countText(a))
	case job.Explain:
		p.begin(true)
		p.explanation(t, a)
	case job.Rate:
		p.begin(false)
		p.line(ratingText(a))
	case job.Convert, job.Generate, job.Minimize:
		return p.puzzle(t, a)
	}
	return p.end()
}

func (p *textPrinter) Close() error { return p.puzzles.Close() }

func (p *textPrinter) puzzle(t *job.Task, a job.Answer) error {
	if a.Status == job.OK {
		p.started, p.tall = true, p.tallGrids(t)
		return p.puzzles.Write(t.Record)
	}
	err := p.puzzles.Close()
	p.begin(false)
	p.line(a.Status.Word())
	return cmp.Or(err, p.end())
}

func (p *textPrinter) solution(t *job.Task, a job.Answer) {
	p.begin(p.tallGrids(t))
	switch a.Status {
	case job.Solved:
		p.grid(t, a.Solution)
	case job.None:
		p.line("NO SOLUTION")
	default:
		p.line(a.Status.Word())
	}
}

func (p *textPrinter) verdict(t *job.Task, a job.Answer) {
	tall := p.Show && p.tallGrids(t)
	p.begin(tall)
	p.line(a.Status.Word())
	if p.Show && a.Solution != nil {
		p.grid(t, a.Solution)
	}
	if p.Show && a.Other != nil {
		if tall {
			p.line("")
		}
		p.grid(t, a.Other)
	}
}

func ratingText(a job.Answer) string {
	if a.Rating.Level == "" {
		return a.Status.Word()
	}
	return a.Rating.String()
}

func countText(a job.Answer) string {
	switch {
	case a.Complete:
		return strconv.Itoa(a.Count)
	case a.Status.Decided() || a.Status == job.Timeout:
		return strconv.Itoa(a.Count) + "+"
	}
	return a.Status.Word()
}

// tallGrids reports whether t's grids take several lines.
func (p *textPrinter) tallGrids(t *job.Task) bool {
	if p.Format == Auto {
		return t.Fault == "" && !t.Record.Style.Line
	}
	return p.Format != Line
}

func (p *textPrinter) grid(t *job.Task, g puzzle.Grid) {
	switch r := &t.Record; p.Format {
	case Line:
		p.buf = notation.AppendLine(p.buf, g, r.Shape, notation.Style(r.Style))
	case Grid:
		p.buf = notation.AppendGrid(p.buf, g)
	case Pretty:
		p.buf = notation.AppendPretty(p.buf, g, r.Clues, r.Shape, notation.Style(r.Style), p.Colour)
	default:
		p.buf = notation.AppendAuto(p.buf, g, r.Shape, notation.Style(r.Style))
	}
}

func (p *textPrinter) begin(tall bool) {
	p.buf = p.buf[:0]
	if p.started && (tall || p.tall) {
		p.line("")
	}
	p.started, p.tall = true, tall
}

func (p *textPrinter) line(text string) { p.buf = append(append(p.buf, text...), '\n') }

func (p *textPrinter) end() error {
	_, err := p.out.Write(p.buf)
	return err
}
