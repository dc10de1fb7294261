package format

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// This file writes a board as text: its header, its cells and its rule lines. The
// header leaves no doubt of how the cells are read, and they are always numbers.

// isBoard reports whether r needs a header, as it is not the usual square.
func (r Record) isBoard() bool {
	return geometry.IsCustom(r.Shape) || len(r.Rules) > 0 && geometry.IsCustom(r.boardShape())
}

// marshalBoard returns the text of r, which is p but for its rules.
func (r Record) marshalBoard(layout Layout, p *puzzle.Puzzle) ([]byte, error) {
	if !areRuleLines(r.Rules) {
		return nil, errRulesNeedJSON
	}
	var text []byte
	for _, l := range rules.ShapeLines(r.Shape) {
		text = fmt.Appendln(text, l)
	}
	text, err := r.appendBoardCells(text, layout, p)
	if err != nil {
		return nil, err
	}
	for _, rule := range slices.Concat(rules.HoleLines(r.Shape), r.RuleLines()) {
		text = fmt.Appendln(text, rule)
	}
	return text, nil
}

func (r Record) appendBoardCells(dst []byte, layout Layout, p *puzzle.Puzzle) ([]byte, error) {
	shape := r.boardShape()
	style := notation.Style{Line: r.isOnOneLine(layout), Compact: layout == Line || r.Style.Compact}
	switch {
	case r.marksSayMore():
		candidates := p.Candidates()
		if !canListDigits(candidates, shape) {
			return nil, errMarksNeedJSON
		}
		return notation.AppendLists(dst, candidates, shape, style.Line, layout == Pretty), nil
	case layout == Grid:
		return notation.AppendGrid(dst, r.Clues, shape), nil
	case layout == Pretty:
		return notation.AppendPretty(dst, r.Clues, nil, shape, style, false), nil
	}
	return notation.AppendAuto(dst, r.Clues, shape, style), nil
}

// canListDigits reports whether the candidates of every cell can be written as a run of digits.
func canListDigits(candidates []puzzle.Set, shape puzzle.Shape) bool {
	for i, values := range candidates {
		if values.Empty() && !shape.IsVoid(shape.Cell(i)) {
			return false
		}
	}
	return lastDigit(shape) <= 9
}

// checkHoles returns an error unless the "void" and "grids" lines that are written
// for r give its board. A Shape that was put together by hand may have other holes.
func (r Record) checkHoles() error {
	whole := r.Shape
	whole.Void = ""
	whole.Grids = ""
	written := rules.BoardOrShape(whole, slices.Concat(rules.HoleLines(r.Shape), r.RuleLines()))
	board := r.boardShape()
	for i := range board.Cells() {
		if c := board.Cell(i); written.IsVoid(c) != board.IsVoid(c) {
			return fmt.Errorf("%w: no rule lines give its void cells", ErrCannotHold)
		}
	}
	return nil
}
