package rules

import (
	"context"
	"slices"

	"satgrid/puzzle"
)

// Influential reports, for each line, whether it may change what another line means, as a dot
// does for "nonconsecutive", or the board itself. Any of the other lines can be left out, and
// the rest still mean what they did. An error is as for Apply.
func Influential(ctx context.Context, shape puzzle.Shape, lines []string) ([]bool, error) {
	shape, err := Board(shape, lines)
	if err != nil {
		return nil, err
	}
	parsed, err := parseOn(shape, lines)
	if err != nil {
		return nil, err
	}
	b := newBoard(shape, parsed)
	if _, err := b.compile(ctx, parsed); err != nil {
		return nil, err
	}
	influential := make([]bool, len(parsed))
	for i, line := range parsed {
		influential[i] = line.ShapesBoard() || line.ReplacesBoxes() || b.hasSought(line)
	}
	return influential, nil
}

// hasSought reports whether some meaning has looked for lines like l, or like one of its operands.
func (b *board) hasSought(l Line) bool {
	return b.sought[l.Word] || slices.ContainsFunc(l.Operands, b.hasSought)
}
