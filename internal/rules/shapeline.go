package rules

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// A ShapeWord is the first word of a ShapeLine.
type ShapeWord string

// The lines "size" and "digits" say how a grid is read, so they go above it. The
// other two may also stand among its rule lines.
const (
	KindWord   ShapeWord = "kind"
	BoxWord    ShapeWord = "box"
	SizeWord   ShapeWord = "size"
	DigitsWord ShapeWord = "digits"
)

var shapeWords = []ShapeWord{KindWord, BoxWord, SizeWord, DigitsWord}

// A ShapeLine is a line such as "kind latin", "box 2x3", "size 4x6" or "digits 0-8".
// It is no rule, but tells the shape of the grid, so a reader takes it out before
// it calls Parse. Its word says which of the other fields are set.
type ShapeLine struct {
	Word       ShapeWord
	Kind       puzzle.Kind // in lower case
	Box        puzzle.Box
	Rows, Cols int
	Digits     puzzle.Digits
}

// GoesAbove reports whether l may only stand above its grid.
func (l ShapeLine) GoesAbove() bool { return l.Word == SizeWord || l.Word == DigitsWord }

// String returns the line as it is written.
func (l ShapeLine) String() string {
	switch l.Word {
	case KindWord:
		return "kind " + string(l.Kind)
	case BoxWord:
		return "box " + l.Box.String()
	case SizeWord:
		return fmt.Sprintf("size %dx%d", l.Rows, l.Cols)
	}
	return fmt.Sprintf("digits %d-%d", l.Digits.First, l.Digits.First+l.Digits.Count-1)
}

var (
	kindLine   = lazy.Regexp(`^kind:?\s+(\w+)$`)
	sidesLine  = lazy.Regexp(`^(?:box|size):?\s+(\d+)\s*[x×]\s*(\d+)$`)
	digitsLine = lazy.Regexp(`^digits:?\s+(-?)(\d+)\s*-\s*(\d+)$`)
)

// ParseShapeLine reads a ShapeLine, and returns false for any other text. It does
// not check that the kind exists, or that any board has such numbers.
func ParseShapeLine(text string) (ShapeLine, bool) {
	// Most lines are spared the regular expressions.
	i := slices.IndexFunc(shapeWords, func(word ShapeWord) bool { return hasPrefixFold(text, string(word)) })
	if i < 0 {
		return ShapeLine{}, false
	}
	text = strings.ToLower(text)
	if match := kindLine().FindStringSubmatch(text); match != nil {
		return ShapeLine{Word: KindWord, Kind: puzzle.Kind(match[1])}, true
	}
	if match := digitsLine().FindStringSubmatch(text); match != nil {
		first, _ := ParseNumber(match[2])
		last, _ := ParseNumber(match[3])
		if match[1] == "-" {
			first = -first
		}
		return ShapeLine{Word: DigitsWord, Digits: puzzle.Digits{First: first, Count: last - first + 1}}, true
	}
	match := sidesLine().FindStringSubmatch(text)
	if match == nil {
		return ShapeLine{}, false
	}
	rows, _ := ParseNumber(match[1])
	cols, _ := ParseNumber(match[2])
	if shapeWords[i] == SizeWord {
		return ShapeLine{Word: SizeWord, Rows: rows, Cols: cols}, true
	}
	return ShapeLine{Word: BoxWord, Box: puzzle.Box{Rows: rows, Cols: cols}}, true
}

// IsShapeLine reports whether text is a ShapeLine that may stand among the rule lines.
func IsShapeLine(text string) bool {
	line, ok := ParseShapeLine(text)
	return ok && !line.GoesAbove()
}

// isSurelyShapeLine is IsShapeLine for a line that might be a title instead.
// "kind hexagon" asks for a kind that does not exist, but "Kind 2" is a title.
func isSurelyShapeLine(text string) bool {
	line, ok := ParseShapeLine(text)
	return ok && !line.GoesAbove() && isAllLetters(string(line.Kind))
}

// ShapeLines returns the lines that state a shape in full, but for its void cells
// and its grids. They leave out what a reader would assume.
func ShapeLines(shape puzzle.Shape) []ShapeLine {
	var lines []ShapeLine
	if shape.Kind != puzzle.KindSamurai || shape.Digits != (puzzle.Digits{}) {
		lines = append(lines, ShapeLine{Word: SizeWord, Rows: shape.Size, Cols: shape.Cols()})
	}
	usual := shape
	usual.Digits = puzzle.Digits{}
	if DigitsOf(shape) != DigitsOf(usual) {
		lines = append(lines, ShapeLine{Word: DigitsWord, Digits: shape.Digits})
	}
	switch {
	case shape.Kind != puzzle.KindSudoku:
		lines = append(lines, ShapeLine{Word: KindWord, Kind: shape.Kind})
	case shape.Cols() != shape.Size || shape.Box != puzzle.Sudoku(shape.Size).Box:
		lines = append(lines, ShapeLine{Word: BoxWord, Box: shape.Box})
	}
	return lines
}

// DigitsOf returns the digits of a shape, be they the usual ones.
func DigitsOf(shape puzzle.Shape) puzzle.Digits {
	return puzzle.Digits{First: shape.Digit(1), Count: int(shape.MaxValue())}
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
