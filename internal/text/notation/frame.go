package notation

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A Label is what AppendFramed shows in a cell.
type Label struct {
	Text string
	Bold bool // in ANSI bold
}

// AppendFramed appends a grid of labels with a frame around each box. Labels
// are aligned on the right; the closing bracket of "[9]" hangs outside. Void cells
// are left empty, and a box of nothing else has no frame.
func AppendFramed(dst []byte, shape puzzle.Shape, label func(puzzle.Cell) Label) []byte {
	f := newFrame(shape, label)
	for row := range shape.Size {
		if row%f.box.Rows == 0 {
			dst = f.appendBorder(dst, row/f.box.Rows)
		}
		dst = f.appendRow(dst, row)
	}
	return f.appendBorder(dst, shape.Size/f.box.Rows)
}

// A frame is a grid of labels that is ready to be drawn.
type frame struct {
	box    puzzle.Box
	cols   int
	across int // the number of boxes in a band
	labels []Label
	width  int    // of the longest label
	filled []bool // for each box in reading order, whether it has a label
}

func newFrame(shape puzzle.Shape, label func(puzzle.Cell) Label) *frame {
	f := &frame{box: framedBox(shape), cols: shape.Cols(), labels: make([]Label, 0, shape.Cells())}
	f.across = f.cols / f.box.Cols
	f.filled = make([]bool, shape.Size/f.box.Rows*f.across)
	mayHaveVoids := geometry.IsCustom(shape)
	for row := range shape.Size {
		for col := range f.cols {
			c := puzzle.Cell{Row: row, Col: col}
			if mayHaveVoids && shape.IsVoid(c) {
				f.labels = append(f.labels, Label{})
			} else {
				f.labels = append(f.labels, label(c))
			}
		}
		f.finishRow(row)
	}
	makeRoomForBrackets(f.labels)
	for _, l := range f.labels {
		f.width = max(f.width, utf8.RuneCountInString(l.Text))
	}
	return f
}

func (f *frame) row(row int) []Label { return f.labels[row*f.cols : (row+1)*f.cols] }

// finishRow marks the boxes in which a row has labels.
func (f *frame) finishRow(row int) {
	labels := f.row(row)
	// An empty line would not count as a row, so a row of void cells is written as blanks.
	if !slices.ContainsFunc(labels, Label.hasText) {
		copy(labels, slices.Repeat([]Label{{Text: "."}}, f.cols))
	}
	band := f.filled[row/f.box.Rows*f.across:]
	for stack := range f.across {
		band[stack] = band[stack] || slices.ContainsFunc(f.inStack(labels, stack), Label.hasText)
	}
}

// inStack returns the labels of a row that are in one stack of boxes.
func (f *frame) inStack(row []Label, stack int) []Label {
	return row[stack*f.box.Cols : (stack+1)*f.box.Cols]
}

// framedBox returns the boxes to draw. They are those of the board, or those of its
// grids if they line up. Any other board has one frame around it all.
func framedBox(shape puzzle.Shape) puzzle.Box {
	if shape.Box != (puzzle.Box{}) {
		return shape.Box
	}
	box := puzzle.Sudoku(int(shape.MaxValue())).Box
	isOutOfLine := func(c puzzle.Cell) bool { return c.Row%box.Rows != 0 || c.Col%box.Cols != 0 }
	corners := shape.Corners()
	farCorner := puzzle.Cell{Row: shape.Size, Col: shape.Cols()}
	if len(corners) == 0 || isOutOfLine(farCorner) || slices.ContainsFunc(corners, isOutOfLine) {
		return puzzle.Box{Rows: shape.Size, Cols: shape.Cols()}
	}
	return box
}

// hasBox reports whether there is a box with a frame in a band and a stack, which
// may be outside the board.
func (f *frame) hasBox(band, stack int) bool {
	if band < 0 || stack < 0 || stack >= f.across {
		return false
	}
	i := band*f.across + stack
	return i < len(f.filled) && f.filled[i]
}

// appendBorder appends the line above a band of boxes.
func (f *frame) appendBorder(dst []byte, band int) []byte {
	hasEdge := func(stack int) bool { return f.hasBox(band-1, stack) || f.hasBox(band, stack) }
	boxWidth := f.box.Cols*(f.width+1) + 1 // a space follows each label, and one comes before the first
	for stack := range f.across + 1 {
		switch {
		case hasEdge(stack):
			dst = appendRepeated(append(dst, '+'), '-', boxWidth)
		case hasEdge(stack - 1):
			dst = appendRepeated(append(dst, '+'), ' ', boxWidth)
		default:
			dst = appendRepeated(dst, ' ', 1+boxWidth)
		}
	}
	return endLine(dst)
}

func (f *frame) appendRow(dst []byte, row int) []byte {
	band := row / f.box.Rows
	for stack := range f.across {
		dst = f.appendBar(dst, band, stack)
		for _, l := range f.inStack(f.row(row), stack) {
			dst = append(l.appendPadded(dst, f.width), ' ')
		}
	}
	return endLine(f.appendBar(dst, band, f.across))
}

// appendBar appends what stands on the left of a box.
func (f *frame) appendBar(dst []byte, band, stack int) []byte {
	if f.hasBox(band, stack-1) || f.hasBox(band, stack) {
		return append(dst, "| "...)
	}
	return append(dst, "  "...)
}

func appendRepeated(dst []byte, c byte, n int) []byte {
	for range n {
		dst = append(dst, c)
	}
	return dst
}

func endLine(dst []byte) []byte { return append(bytes.TrimRight(dst, " "), '\n') }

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

func (l Label) hasText() bool { return l.Text != "" }

func (l Label) isBracketed() bool { return strings.HasSuffix(l.Text, "]") }

// appendPadded appends l with enough spaces before it to fill the width.
func (l Label) appendPadded(dst []byte, width int) []byte {
	const ansiBold, ansiReset = "\x1b[1m", "\x1b[0m"
	padding := width - utf8.RuneCountInString(l.Text)
	dst = appendRepeated(dst, ' ', padding)
	if l.Bold {
		return append(dst, ansiBold+l.Text+ansiReset...)
	}
	return append(dst, l.Text...)
}
