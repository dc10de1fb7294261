package rules

import (
	"fmt"
	regexpsyntax "regexp/syntax"

	"satgrid/puzzle"
)

// A Line is a rule line, taken apart. Its variant's syntax decides which of the
// arguments it has. Its cells are all on the board, unless it shapes the board or
// stands after "everywhere".
type Line struct {
	Name string // for people; different lines have different names
	Word string // the variant: "cage", "diagonal up"
	Look Look

	Number  string          // as written, or empty
	Value   int             // Number, as ParseNumber reads it
	Head    []puzzle.Cell   // an arrow's circle, or the cells that a clone copies
	Cells   []puzzle.Cell   // the other cells, in order
	Regions [][]puzzle.Cell // a jigsaw's, or the windows of a windoku
	Lists   [][]puzzle.Cell // Cells, split at each "="
	Values  []puzzle.Value  // those that a quad or a oneof lists
	Pattern string          // a regular expression, as written
	// Operands are the rules that "not", "and", "or" or "everywhere" applies to. Cells
	// then has all of theirs.
	Operands []Line

	variant    *variant
	text       string             // the whole line with single spaces, in lower case but for Pattern
	program    *regexpsyntax.Prog // Pattern, compiled
	expression *expression        // of "require"
	wraps      bool               // it starts with "everywhere wrapped"
}

// String returns the whole line with single spaces, and in lower case but for a pattern.
func (l Line) String() string { return l.text }

// IsOwn reports whether the line is a rule of the user's own making, with
// "require", "not", "and", "or" or "everywhere". Only its text can show what it says.
func (l Line) IsOwn() bool { return l.variant.syntax.isExpression || l.Operands != nil }

// ShapesBoard reports whether the line is "void" or "grids"; see [Board].
func (l Line) ShapesBoard() bool { return l.variant.shapesBoard }

// ValueOr returns the line's number, or usual if it has none.
func (l Line) ValueOr(usual int) int {
	if l.Number == "" {
		return usual
	}
	return l.Value
}

// Ends returns the first and the last of Cells, and the cells between them.
// There must be at least two.
func (l Line) Ends() (ends, inner []puzzle.Cell) {
	last := len(l.Cells) - 1
	return []puzzle.Cell{l.Cells[0], l.Cells[last]}, l.Cells[1:last]
}

// ReplacesBoxes reports whether the line's Regions take the place of the boxes.
func (l Line) ReplacesBoxes() bool {
	return l.Look.Figure == Regions
}

// shortName returns a name such as "cage 21 at r1c1".
func (l Line) shortName() string {
	if l.IsOwn() {
		const mostRunes = 100
		return shortenTo(mostRunes, l.text)
	}
	name := l.Word
	if l.Number != "" {
		name += " " + shorten(l.Number)
	}
	switch {
	case !l.variant.syntax.listsCells:
		return name
	case l.variant.syntax.isPair:
		return fmt.Sprintf("%s between %v and %v", name, l.Cells[0], l.Cells[1])
	case len(l.Head) > 0:
		return fmt.Sprintf("%s at %v", name, l.Head[0])
	}
	return fmt.Sprintf("%s at %v", name, l.Cells[0])
}

// tellApart gives their whole text as a name to different lines that share a
// short name, such as two thermometers from one bulb.
func tellApart(lines []Line) {
	textByName := make(map[string]string, len(lines))
	shared := map[string]bool{}
	for _, l := range lines {
		if text, seen := textByName[l.Name]; seen && text != l.text {
			shared[l.Name] = true
		}
		textByName[l.Name] = l.text
	}
	for i, l := range lines {
		if shared[l.Name] {
			lines[i].Name = l.text
		}
	}
}
