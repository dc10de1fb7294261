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

// A textPrinter prints the formats Auto, Line, Grid, Pretty and Link. It puts each item
// together in buf, between a call of begin and one of end.
type textPrinter struct {
	Options
	out     io.Writer
	buf     []byte
	spacing spacing
	puzzles *format.Writer // for the answers that are puzzles; it also writes to out
}

func newTextPrinter(w io.Writer, opts Options) Printer {
	return &textPrinter{Options: opts, out: w, puzzles: format.NewWriter(w, opts.Format.Layout())}
}

func (p *textPrinter) Listed(t *job.Task, solution puzzle.Grid) error {
	p.begin(p.gridForm(t))
	p.grid(t, solution)
	return p.end()
}

func (p *textPrinter) Answer(t *job.Task, a job.Answer) error {
	switch t.Settings.Question {
	case job.Smallest, job.Any:
		p.solution(t, &a)
	case job.Unique, job.Check:
		p.verdict(t, &a)
	case job.Count:
		p.begin(oneLine)
		p.line(countText(&a))
	case job.Estimate:
		p.begin(oneLine)
		p.line(estimateText(&a))
	case job.Explain:
		p.begin(block)
		p.explanation(t, &a)
	case job.Rate:
		p.begin(oneLine)
		p.line(ratingText(&a))
	case job.Steps:
		p.begin(block)
		p.path(&a)
	case job.Hint, job.Why:
		p.begin(block)
		p.hint(t, &a)
	case job.Canon:
		p.canonicalForm(t, &a)
	case job.Convert, job.Generate, job.Minimize:
		return p.puzzle(t, &a)
	}
	return p.end()
}

func (p *textPrinter) Close() error { return p.puzzles.Close() }

// puzzle prints the task's puzzle, or the status that says why there is none.
func (p *textPrinter) puzzle(t *job.Task, a *job.Answer) error {
	if a.Status == job.OK {
		p.spacing.next(p.gridForm(t)) // only to record it, as the format.Writer does its own spacing
		p.puzzles.InFull = t.Settings.InFull()
		return p.puzzles.Write(t.Record)
	}
	closeErr := p.puzzles.Close() // the status interrupts a run of puzzles, which may need an ending
	p.begin(oneLine)
	p.line(a.Status.Word())
	return cmp.Or(closeErr, p.end())
}

// canonicalForm prints exactly one line for each record, unless rows are asked for, so that
// tools such as paste can use it. A format.Writer would put lines of its own between them.
func (p *textPrinter) canonicalForm(t *job.Task, a *job.Answer) {
	if p.Format == Grid || p.Format == Pretty {
		p.begin(block)
	} else {
		p.begin(oneLine)
	}
	if a.Status == job.OK {
		p.grid(t, t.Record.Clues)
	} else {
		p.line(a.Status.Word())
	}
}

func (p *textPrinter) solution(t *job.Task, a *job.Answer) {
	p.begin(p.gridForm(t))
	switch a.Status {
	case job.Solved:
		p.grid(t, a.Solution)
	case job.None:
		p.line("NO SOLUTION")
	default:
		p.line(a.Status.Word())
	}
}

// verdict prints the status, and with Show the one or two solutions that bear it out.
func (p *textPrinter) verdict(t *job.Task, a *job.Answer) {
	if !p.Show {
		p.begin(oneLine)
		p.line(a.Status.Word())
		return
	}
	form := p.gridForm(t)
	p.begin(form)
	p.line(a.Status.Word())
	if a.Solution != nil {
		p.grid(t, a.Solution)
	}
	if a.Other != nil {
		if form == block {
			p.line("")
		}
		p.grid(t, a.Other)
	}
}

func ratingText(a *job.Answer) string {
	if a.Rating.Level == "" {
		return a.Status.Word()
	}
	return a.Rating.String()
}

// countText puts a "+" after a count that the limit or the timeout has stopped.
func countText(a *job.Answer) string {
	switch {
	case a.Complete:
		return strconv.Itoa(a.Count)
	case a.Status.Decided() || a.Status == job.Timeout:
		return strconv.Itoa(a.Count) + "+"
	default:
		return a.Status.Word()
	}
}

// gridForm says whether t's grids take one line or several.
func (p *textPrinter) gridForm(t *job.Task) itemForm {
	if p.Format == Line {
		return oneLine
	}
	isUnreadable := t.Fault != ""
	if p.Format == Auto && (t.Record.Style.Line || isUnreadable) {
		return oneLine
	}
	return block
}

func (p *textPrinter) grid(t *job.Task, g puzzle.Grid) {
	r := &t.Record
	board := t.Board()
	style := notation.Style(r.Style)
	switch p.Format {
	case Line:
		p.buf = notation.AppendLine(p.buf, g, board, style)
	case Grid:
		p.buf = notation.AppendGrid(p.buf, g, board)
	case Pretty:
		p.buf = notation.AppendPretty(p.buf, g, r.Clues, board, style, p.Colour)
	default:
		p.buf = notation.AppendAuto(p.buf, g, board, style)
	}
}

// begin starts an item, with a blank line if one is due.
func (p *textPrinter) begin(form itemForm) {
	p.buf = p.buf[:0]
	if p.spacing.next(form) {
		p.line("")
	}
}

func (p *textPrinter) line(text string) {
	p.buf = append(p.buf, text...)
	p.buf = append(p.buf, '\n')
}

// end writes the item.
func (p *textPrinter) end() error {
	_, err := p.out.Write(p.buf)
	return err
}
