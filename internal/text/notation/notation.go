// Package notation writes a grid as text: on a line, in rows, or in a frame.
package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

// A Style is a format.Style, with the means to write in it.
type Style struct {
	Line, Compact bool
	Symbols       string
}

// Symbol returns v as s writes it. A blank is ".".
func (s Style) Symbol(v puzzle.Value) string { return string(s.appendSymbol(nil, v)) }

func (s Style) appendSymbol(dst []byte, v puzzle.Value) []byte {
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
	if v <= 9 {
		return append(dst, byte('0'+v))
	}
	return strconv.AppendInt(dst, int64(v), 10)
}

// appendRow appends values as one line. It is compact only if s asks for that
// and every value of the shape takes one character.
func (s Style) appendRow(dst []byte, values []puzzle.Value, shape puzzle.Shape) []byte {
	compact := s.Compact && (s.Symbols != "" || shape.MaxValue() <= 9)
	for i, v := range values {
		if i > 0 && !compact {
			dst = append(dst, ' ')
		}
		dst = s.appendSymbol(dst, v)
	}
	return append(dst, '\n')
}

// AppendLine appends g as one line: a character a cell where that can be done,
// else numbers with one space between them.
func AppendLine(dst []byte, g puzzle.Grid, shape puzzle.Shape, style Style) []byte {
	style.Compact = true
	return style.appendRow(dst, g, shape)
}

// AppendGrid appends g as rows of numbers with one space, 0 for a blank.
func AppendGrid(dst []byte, g puzzle.Grid) []byte {
	return append(append(dst, g.String()...), '\n')
}

// AppendAuto appends g as its puzzle was written, without frames.
func AppendAuto(dst []byte, g puzzle.Grid, shape puzzle.Shape, style Style) []byte {
	if style.Line {
		return style.appendRow(dst, g, shape)
	}
	for _, row := range g.Rows() {
		dst = style.appendRow(dst, row, shape)
	}
	return dst
}

// AppendPretty appends g in a frame. Its clues are bold if colour is true,
// and otherwise stand in brackets.
func AppendPretty(dst []byte, g, clues puzzle.Grid, shape puzzle.Shape, style Style, colour bool) []byte {
	return AppendFramed(dst, shape, func(c puzzle.Cell) Label {
		i := shape.Index(c)
		text, clue := style.Symbol(g[i]), clues != nil && clues[i] != puzzle.Blank
		switch {
		case colour:
			return Label{Text: text, Bold: clue}
		case clue:
			return Label{Text: "[" + text + "]"}
		}
		return Label{Text: text}
	})
}

// A Label is what AppendFramed shows in a cell.
type Label struct {
	Text string
	Bold bool // in ANSI bold
}

// AppendFramed appends a grid of labels with a frame around each box. Labels
// are aligned on the right; the closing bracket of "[9]" hangs outside.
func AppendFramed(dst []byte, shape puzzle.Shape, label func(puzzle.Cell) Label) []byte {
	labels := make([]Label, shape.Size*shape.Size)
	bracketed := false
	for i := range labels {
		labels[i] = label(shape.Cell(i))
		bracketed = bracketed || strings.HasSuffix(labels[i].Text, "]")
	}
	width := 0
	for i, l := range labels {
		if bracketed && !strings.HasSuffix(l.Text, "]") {
			labels[i].Text += " "
		}
		width = max(width, utf8.RuneCountInString(labels[i].Text))
	}
	box := shape.Box
	if box == (puzzle.Box{}) {
		box = puzzle.Box{Rows: shape.Size, Cols: shape.Size}
	}
	rule := strings.Repeat("+"+strings.Repeat("-", box.Cols*(width+1)+1), shape.Size/box.Cols) + "+\n"
	for i, l := range labels {
		cell := shape.Cell(i)
		if cell.Col == 0 && cell.Row%box.Rows == 0 {
			dst = append(dst, rule...)
		}
		if cell.Col%box.Cols == 0 {
			dst = append(dst, "| "...)
		}
		dst = append(l.appendPadded(dst, width), ' ')
		if cell.Col == shape.Size-1 {
			dst = append(dst, "|\n"...)
		}
	}
	return append(dst, rule...)
}

func (l Label) appendPadded(dst []byte, width int) []byte {
	dst = append(dst, strings.Repeat(" ", width-utf8.RuneCountInString(l.Text))...)
	if l.Bold {
		return append(dst, "\x1b[1m"+l.Text+"\x1b[0m"...)
	}
	return append(dst, l.Text...)
}

// AppendCandidates appends the candidates of a puzzle with values up to 9: on a
// line with a slot for each value of each cell, or as rows of lists.
func AppendCandidates(dst []byte, candidates []puzzle.Set, shape puzzle.Shape, inLine, framed bool) []byte {
	cells := make([]string, len(candidates))
	for i, values := range candidates {
		for v := range puzzle.Between(1, shape.MaxValue()).All() {
			if values.Has(v) {
				cells[i] += strconv.Itoa(int(v))
			} else if inLine {
				cells[i] += "."
			}
		}
	}
	switch {
	case inLine:
		return append(append(dst, strings.Join(cells, "")...), '\n')
	case framed:
		return AppendFramed(dst, shape, func(c puzzle.Cell) Label { return Label{Text: cells[shape.Index(c)]} })
	}
	for row := range slices.Chunk(cells, shape.Size) {
		dst = append(append(dst, strings.Join(row, " ")...), '\n')
	}
	return dst
}

// UnreadableSolution starts the reader's note on a stated solution that is no
// grid, which a check turns into its error.
const UnreadableSolution = "the stated solution cannot be read"
