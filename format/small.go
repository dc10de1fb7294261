package format

import (
	"fmt"
	"slices"
	"unicode/utf8"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A line of 4, 9, 16, 25... cells is a small puzzle or a row of a large one.
// This file tries both readings.

// maxRow is the width of the largest grid whose text could be within maxText.
// Up to there a grid is gathered, so that it is refused as one.
const maxRow = 724

// isWhole reports whether l is a whole puzzle, whatever comes after it.
func (x syntax) isWhole(l *line) bool {
	n := len(l.cells)
	return x.Input == InputLine || n > maxRow || l.compact && !x.couldBeRow(n) ||
		x.Input != InputGrid && n > 1 && n <= maxSize && x.allows(squareRoot(n)) && !x.allows(n)
}

// couldBeRow reports whether a grid may have rows of n characters.
func (x syntax) couldBeRow(n int) bool {
	return n <= maxCompact || n == utf8.RuneCountInString(x.Symbols)
}

// allows reports whether the options admit a grid of the given size.
func (x syntax) allows(size int) bool {
	shape, err := x.shape(size, puzzle.Box{})
	return err == nil && (x.Symbols == "" || utf8.RuneCountInString(x.Symbols) == int(shape.MaxValue()))
}

// try returns the clues of a draft as a puzzle, or nil if they are unreadable.
func (x syntax) try(d draft) *puzzle.Puzzle {
	if d.err != nil || x.interpretDraft(&d) != nil {
		return nil
	}
	p, _ := puzzle.New(d.Shape, d.Clues)
	return p
}

// isSound reports whether the clues of d can be read, and do not clash.
func (x syntax) isSound(d *draft) bool {
	p := x.try(*d)
	if p == nil {
		return false
	}
	_, clash := p.Clash()
	return !clash
}

// asSmall returns l as a whole puzzle, or nil if it cannot be one.
func (x syntax) asSmall(l *line) *puzzle.Puzzle {
	if squareRoot(len(l.cells)) < 2 || x.Input == InputGrid || l.kind != rowLine {
		return nil
	}
	return x.try(*x.setLine(new(draft), l.row))
}

func (x syntax) isSolved(l *line) bool {
	p := x.asSmall(l)
	return p != nil && p.Check(p.Clues()) == nil
}

// isSmallPuzzle reports whether l reads as a puzzle and hardly as a row.
func (x syntax) isSmallPuzzle(l *line) bool {
	if n := len(l.cells); n <= 9 {
		return n == 9 && x.Kind == puzzle.KindMagic && x.asSmall(l) != nil
	}
	p := x.asSmall(l)
	return p != nil && repeatsValue(p.Clues())
}

// standsAlone reports whether l is a small puzzle if no row follows it, and
// not a size or the remains of a grid.
func (x syntax) standsAlone(l *line) bool {
	switch p := x.asSmall(l); {
	case p == nil || len(l.cells) < minField && slices.Contains(l.cells, ""):
		return false
	case len(l.cells) == 4:
		return x.Kind != "" || !isNumber(l.text) || l.text[0] == '0' || x.isSolved(l)
	default:
		return len(l.cells) > 9 || x.Kind != "" || !repeatsValue(p.Clues())
	}
}

// areLines decides whether rows of the given width are a puzzle each. It
// returns an error if they could as well be one grid.
func (p *parser) areLines(rows []*line, size int) (bool, error) {
	root := squareRoot(size)
	var under *line
	if i := slices.Index(p.ahead, rows[len(rows)-1]) + 1; i < len(p.ahead) {
		under = p.ahead[i]
	}
	shaped := under != nil && rules.IsShapeLine(under.text)
	switch {
	case size > maxSize+2 && len(rows) <= maxSize || len(rows) == 1 && size > minField && (!rows[0].delimited || size > maxCompact):
		return true, nil
	case root < 2 || p.Input == InputGrid:
		return false, nil
	case len(rows) == 1: // a damaged 4x4 is likelier than a fifteenth of a 16x16
		return size > 9 || shaped || p.standsAlone(rows[0]), nil
	case !slices.ContainsFunc(rows, func(l *line) bool { return !p.isSolved(l) }) && !(shaped && len(rows) == size):
		return true, nil
	case size == 4 || size == 9 && p.Kind != puzzle.KindMagic:
		return false, nil
	}
	fit, repeat, clued := 0, 0, false
	for _, l := range rows {
		if small := p.asSmall(l); small != nil {
			fit, clued = fit+1, clued || slices.Max(small.Clues()) != puzzle.Blank
			if repeatsValue(small.Clues()) {
				repeat++
			}
		}
	}
	numbers := p.heading.numbers
	switch {
	case fit < len(rows) && 2*repeat < len(rows):
		return false, nil
	case len(rows) != size || repeat > 0 && (rows[1].apart || size > maxSize):
		return repeat > 0 || len(rows)%size != 0, nil
	case shaped:
		d := &draft{size: root}
		d.addRule(under.text, 0)
		return d.err == nil && d.boxGiven, nil
	case !clued || repeat == 0 && !rows[0].compact || len(numbers) > 0 && numbers[len(numbers)-1] == root:
		return false, nil
	}
	return false, fmt.Errorf("this could be one %dx%[1]d grid or %[1]d puzzles of %dx%[2]d: use --input grid or --input line", size, root)
}
