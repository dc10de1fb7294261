package format

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"satgrid/internal/links"
	"satgrid/internal/rules"
)

func (p *parser) readLink(l *line) *draft {
	link, label := links.FindLink(l.text)
	return imported(newDraft(l), link).withLabel(label)
}

// imported fills d from a link, or from the JSON that links hold.
func imported(d *draft, text string) *draft {
	im, err := links.Import(text)
	if err != nil {
		return d.failed(err)
	}
	d.Title, d.Shape, d.Clues, d.Marks, d.size = im.Title, im.Shape, im.Clues, im.Marks, im.Shape.Size
	d.box, d.Solution, d.Prose, d.Notes = im.Shape.Box, im.Solution, im.Prose, im.Notes
	for _, rule := range im.Rules {
		d.Rules = append(d.Rules, Rule{rule, d.Source.Line})
	}
	return d
}

// withLabel takes the words beside a code for its title, unless they are a rule.
func (d *draft) withLabel(label string) *draft {
	label = strings.Trim(withoutComment(label), " \t,;:|-*")
	if _, likeness := rules.Among(label); likeness >= rules.Sure && !isCapitalised(label) {
		return d.failf("a rule is on the puzzle's line: put it on a line of its own below")
	}
	if !strings.Contains(label, "://") {
		d.Title = cmp.Or(d.Title, label)
	}
	return d
}

// isLostLink reports whether l is an address that should have held a puzzle.
// Right above cells, it only says where they are from.
func (p *parser) isLostLink(l *line) bool {
	inList := p.held == nil || p.held.Shape.Size > 0 || p.held.err != nil
	if !links.IsLink(l.text) && !(inList && links.NamesSite(l.text)) {
		return false
	}
	next := p.peek(1)
	return next == nil || next.gap || next.kind != rowLine && next.kind != puzzleLine || links.IsLink(l.text) && links.NamesSite(l.text)
}

// marshalLink keeps the stated solution only if it fits, since SudokuPad holds
// the player to it.
func (r Record) marshalLink() ([]byte, error) {
	p, err := r.Puzzle(context.Background())
	if err != nil {
		return nil, err
	}
	im := links.Imported{Title: r.Title, Shape: r.Shape, Clues: r.Clues, Marks: r.Marks, Rules: r.RuleLines(), Prose: r.Prose}
	if p.Check(r.Solution) == nil {
		im.Solution = r.Solution
	}
	link, err := links.Export(im)
	if err == nil {
		_, err = Parse(link) // which has limits of its own
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %v", ErrCannotHold, err)
	}
	return []byte(link + "\n"), nil
}
