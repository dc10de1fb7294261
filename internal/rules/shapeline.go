package rules

import (
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// A ShapeLine is a line such as "kind latin" or "box 2x3". It stands among the
// rule lines, but tells the shape of the grid, so a reader takes it out before
// it calls Parse.
type ShapeLine struct {
	Kind puzzle.Kind // in lower case, or empty for a box line
	Box  puzzle.Box  // of a box line
}

var shapeLineSyntax = lazy.Regexp(`(?i)^(?:kind:?\s+(\w+)|box:?\s+(\d+)\s*x\s*(\d+))$`)

// ParseShapeLine reads a "kind" or a "box" line, and returns false for any
// other. It does not check that the kind exists, or that the box fits a grid.
func ParseShapeLine(text string) (ShapeLine, bool) {
	// Most lines are spared the regular expression.
	if !hasPrefixFold(text, "kind") && !hasPrefixFold(text, "box") {
		return ShapeLine{}, false
	}
	match := shapeLineSyntax().FindStringSubmatch(text)
	if match == nil {
		return ShapeLine{}, false
	}
	if kind := match[1]; kind != "" {
		return ShapeLine{Kind: puzzle.Kind(strings.ToLower(kind))}, true
	}
	rows, _ := ParseNumber(match[2])
	cols, _ := ParseNumber(match[3])
	return ShapeLine{Box: puzzle.Box{Rows: rows, Cols: cols}}, true
}

// IsShapeLine reports whether ParseShapeLine reads text.
func IsShapeLine(text string) bool {
	_, ok := ParseShapeLine(text)
	return ok
}

// isSurelyShapeLine is IsShapeLine for a line that might be a title instead.
// "kind hexagon" asks for a kind that does not exist, but "Kind 2" is a title.
func isSurelyShapeLine(text string) bool {
	line, ok := ParseShapeLine(text)
	return ok && isAllLetters(string(line.Kind))
}

func hasPrefixFold(text, prefix string) bool {
	return len(text) >= len(prefix) && strings.EqualFold(text[:len(prefix)], prefix)
}
