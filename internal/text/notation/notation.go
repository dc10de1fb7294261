// Package notation writes a grid as text: on a line, in rows, or in a frame.
package notation

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"satgrid/puzzle"
)

// A Style says how a grid is written. It has the fields of format.Style, which converts to it.
type Style struct {
	Line    bool   // the whole grid is on one line
	Compact bool   // no space stands between the cells
	Symbols string // a character for each value from 1 up, or empty for numbers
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
	if v <= 9 { // nearly every cell that is written comes this way, and strconv would be slower
		return append(dst, byte('0'+v))
	}
	return strconv.AppendInt(dst, int64(v), 10)
}

// appendRow appends values as one line. It is compact only if s asks for that
// and every value of the shape takes one character.
func (s Style) appendRow(dst []byte, values []puzzle.Value, shape puzzle.Shape) []byte {
	oneCharacterEach := s.Symbols != "" || shape.MaxValue() <= 9
	compact := s.Compact && oneCharacterEach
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
		text := style.Symbol(g[i])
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

// A Label is what AppendFramed shows in a cell.
type Label struct {
	Text string
	Bold bool // in ANSI bold
}

// AppendFramed appends a grid of labels with a frame around each box. Labels
// are aligned on the right; the closing bracket of "[9]" hangs outside.
func AppendFramed(dst []byte, shape puzzle.Shape, label func(puzzle.Cell) Label) []byte {
	labels := make([]Label, shape.Size*shape.Size)
	for i := range labels {
		labels[i] = label(shape.Cell(i))
	}
	makeRoomForBrackets(labels)
	width := 0
	for _, l := range labels {
		width = max(width, utf8.RuneCountInString(l.Text))
	}

	box := shape.Box
	if box == (puzzle.Box{}) { // a grid without boxes has one frame around it all
		box = puzzle.Box{Rows: shape.Size, Cols: shape.Size}
	}
	boxWidth := box.Cols*(width+1) + 1 // a space follows each label, and one comes before the first
	boxEdge := "+" + strings.Repeat("-", boxWidth)
	border := strings.Repeat(boxEdge, shape.Size/box.Cols) + "+\n"

	for i, l := range labels {
		cell := shape.Cell(i)
		if cell.Col == 0 && cell.Row%box.Rows == 0 {
			dst = append(dst, border...)
		}
		if cell.Col%box.Cols == 0 {
			dst = append(dst, "| "...)
		}
		dst = l.appendPadded(dst, width)
		dst = append(dst, ' ')
		if cell.Col == shape.Size-1 {
			dst = append(dst, "|\n"...)
		}
	}
	return append(dst, border...)
}

// makeRoomForBrackets adds a space to each label without a closing bracket, if any has one.
func makeRoomForBrackets(labels []Label) {
	if !slices.ContainsFunc(labels, Label.isBracketed) {
		return
	}
	for i, l := range labels {
		if !l.isBracketed() {
			labels[i].Text += " "
		}
	}
}

func (l Label) isBracketed() bool { return strings.HasSuffix(l.Text, "]") }

// appendPadded appends l with enough spaces before it to fill the width.
func (l Label) appendPadded(dst []byte, width int) []byte {
	const ansiBold, ansiReset = "\x1b[1m", "\x1b[0m"
	padding := width - utf8.RuneCountInString(l.Text)
	dst = append(dst, strings.Repeat(" ", padding)...)
	if l.Bold {
		return append(dst, ansiBold+l.Text+ansiReset...)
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
	if inLine {
		return appendTextLine(dst, strings.Join(cells, ""))
	}
	if framed {
		return AppendFramed(dst, shape, func(c puzzle.Cell) Label { return Label{Text: cells[shape.Index(c)]} })
	}
	for row := range slices.Chunk(cells, shape.Size) {
		dst = appendTextLine(dst, strings.Join(row, " "))
	}
	return dst
}

// UnreadableSolution starts the note that the reader gives a record whose stated solution
// is not a grid. The check command looks for that note, and makes it an error.
const UnreadableSolution = "the stated solution cannot be read"
