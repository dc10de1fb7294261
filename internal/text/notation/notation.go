// Package notation writes a grid as text: on a line, in rows, in a frame, or in JSON.
// It writes a board's digits, and wants its shape with the void cells marked.
package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A Style says how a grid is written. It has the fields of format.Style, which converts to it.
type Style struct {
	Line    bool   // the whole grid is on one line
	Compact bool   // no space stands between the cells
	Symbols string // a character for each value from 1 up, or empty for numbers
}

// Symbol returns a value of a board as s writes it. A blank is ".".
func (s Style) Symbol(v puzzle.Value, shape puzzle.Shape) string {
	return string(s.appendSymbol(nil, v, digitOffset(shape)))
}

// digitOffset returns how much larger each digit of a board is than its value.
func digitOffset(shape puzzle.Shape) int { return shape.Digit(1) - 1 }

func (s Style) appendSymbol(dst []byte, v puzzle.Value, offset int) []byte {
	if v == puzzle.Blank {
		return append(dst, '.')
	}
	next := puzzle.Value(1)
	for _, symbol := range s.Symbols {
		if next == v {
			return utf8.AppendRune(dst, symbol)
		}
		next++
	}
	return appendDigit(dst, int(v)+offset)
}

func appendDigit(dst []byte, digit int) []byte {
	if digit <= 9 { // nearly every cell that is written comes this way, and strconv would be slower
		return append(dst, byte('0'+digit))
	}
	return strconv.AppendInt(dst, int64(digit), 10)
}

// HasShortSymbols reports whether s writes every value of a board as one character.
func (s Style) HasShortSymbols(shape puzzle.Shape) bool {
	return s.Symbols != "" || shape.Digit(shape.MaxValue()) <= 9
}

// appendRow appends values as one line. It is compact only if s asks for that and every
// value takes one character. The line of a single column would then pass for its first cell.
func (s Style) appendRow(dst []byte, values []puzzle.Value, shape puzzle.Shape) []byte {
	compact := s.Compact && s.HasShortSymbols(shape) && shape.Cols() > 1
	offset := digitOffset(shape)
	for i, v := range values {
		if i > 0 && !compact {
			dst = append(dst, ' ')
		}
		dst = s.appendSymbol(dst, v, offset)
	}
	return append(dst, '\n')
}

// AppendLine appends g as one line: a character a cell where that can be done,
// else numbers with one space between them.
func AppendLine(dst []byte, g puzzle.Grid, shape puzzle.Shape, style Style) []byte {
	style.Compact = true
	return style.appendRow(dst, g, shape)
}

// AppendGrid appends g as rows of numbers with one space. A blank is 0 on the usual
// square, and "." on any other board.
func AppendGrid(dst []byte, g puzzle.Grid, shape puzzle.Shape) []byte {
	if geometry.IsCustom(shape) {
		return appendTextLine(dst, shape.Format(g))
	}
	return appendTextLine(dst, g.String())
}

func appendTextLine(dst []byte, text string) []byte {
	dst = append(dst, text...)
	return append(dst, '\n')
}

// AppendAuto appends g as its puzzle was written, without frames.
func AppendAuto(dst []byte, g puzzle.Grid, shape puzzle.Shape, style Style) []byte {
	if style.Line {
		return style.appendRow(dst, g, shape)
	}
	for row := range slices.Chunk(g, shape.Cols()) {
		dst = style.appendRow(dst, row, shape)
	}
	return dst
}

// AppendPretty appends g in a frame. Its clues are bold if colour is true,
// and otherwise stand in brackets.
func AppendPretty(dst []byte, g, clues puzzle.Grid, shape puzzle.Shape, style Style, colour bool) []byte {
	offset := digitOffset(shape)
	return AppendFramed(dst, shape, func(c puzzle.Cell) Label {
		i := shape.Index(c)
		text := string(style.appendSymbol(make([]byte, 0, utf8.UTFMax), g[i], offset))
		isClue := clues != nil && clues[i] != puzzle.Blank
		switch {
		case !isClue:
			return Label{Text: text}
		case colour:
			return Label{Text: text, Bold: true}
		default:
			return Label{Text: "[" + text + "]"}
		}
	})
}

// AppendSlots appends the candidates of a square with values up to 9 as one line, which
// has a slot for each value of each cell.
func AppendSlots(dst []byte, candidates []puzzle.Set, shape puzzle.Shape) []byte {
	for _, values := range candidates {
		for v := range puzzle.Between(1, shape.MaxValue()).All() {
			if values.Has(v) {
				dst = appendDigit(dst, int(v))
			} else {
				dst = append(dst, '.')
			}
		}
	}
	return append(dst, '\n')
}

// AppendLists appends the candidates of each cell as a run of digits up to 9: in rows,
// on one line, or in a frame. A void cell is a blank.
func AppendLists(dst []byte, candidates []puzzle.Set, shape puzzle.Shape, inLine, framed bool) []byte {
	cells := make([]string, len(candidates))
	for i, values := range candidates {
		for v := range values.All() {
			cells[i] += strconv.Itoa(shape.Digit(v))
		}
		if shape.IsVoid(shape.Cell(i)) {
			cells[i] = "."
		}
	}
	if inLine {
		return appendTextLine(dst, strings.Join(cells, " "))
	}
	if framed {
		return AppendFramed(dst, shape, func(c puzzle.Cell) Label { return Label{Text: cells[shape.Index(c)]} })
	}
	for row := range slices.Chunk(cells, shape.Cols()) {
		dst = appendTextLine(dst, strings.Join(row, " "))
	}
	return dst
}

// UnreadableSolution starts the note that the reader gives a record whose stated solution
// is not a grid. The check command looks for that note, and makes it an error.
const UnreadableSolution = "the stated solution cannot be read"
