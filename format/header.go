package format

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A board is a puzzle whose shape is stated, and not detected from its cells. This
// file has the lines that state it. split_board.go finds a board in the input,
// decode_board.go finds one in a string, a list or a table, and board.go reads it.

// A header is the lines "size", "digits", "kind" and "box" that state a board.
type header struct {
	lines []Rule

	// These are the lines with each word, or zero.
	size, digits, kind, box rules.ShapeLine
}

// headerOf returns the header that states a shape.
func headerOf(shape puzzle.Shape) *header {
	h := &header{}
	for _, l := range rules.ShapeLines(shape) {
		h.add(Rule{Text: l.String()})
	}
	for _, text := range rules.HoleLines(shape) {
		h.lines = append(h.lines, Rule{Text: text})
	}
	return h
}

// add takes a line if it is one of a header's. Of two with the same word it keeps
// the first, and leaves it to the draft to compare them.
func (h *header) add(rule Rule) {
	l, ok := rules.ParseShapeLine(rule.Text)
	if !ok {
		return
	}
	h.lines = append(h.lines, rule)
	if own := h.lineWith(l.Word); own.Word == "" {
		*own = l
	}
}

func (h *header) lineWith(word rules.ShapeWord) *rules.ShapeLine {
	switch word {
	case rules.SizeWord:
		return &h.size
	case rules.DigitsWord:
		return &h.digits
	case rules.KindWord:
		return &h.kind
	}
	return &h.box
}

func (h *header) hasSize() bool   { return h.size.Word != "" }
func (h *header) hasDigits() bool { return h.digits.Word != "" }

// identifiesBoard reports whether h has a line that only a board has. The other
// kinds and "box" may as well stand under an ordinary grid.
func (h *header) identifiesBoard() bool {
	return h.hasSize() || h.hasDigits() || isBoardKind(h.kind.Kind)
}

func isBoardKind(kind puzzle.Kind) bool { return kind == puzzle.KindFree || kind == puzzle.KindSamurai }

// isUsual reports whether h says no more than a title such as "Size: 9x9" or
// "Digits 1-9" does. Files have such titles above puzzles in any form.
func (h *header) isUsual() bool {
	if h.kind.Word != "" || h.box.Word != "" {
		return false
	}
	if !h.hasSize() {
		return h.digits.Digits.First == 1 && h.isWrittenAsTitle()
	}
	usualDigits := !h.hasDigits() || h.digits.Digits == puzzle.Digits{First: 1, Count: h.size.Rows}
	return h.size.Rows == h.size.Cols && usualDigits
}

func (h *header) isWrittenAsTitle() bool {
	first := h.lines[0].Text
	return isCapitalised(first) || strings.Contains(first, ":")
}

// isTitleOf reports whether h says only what is usual of the rows under it, and is
// their title. It is if it is written as one, or if they are more than a bare grid:
// several grids, or one with labels.
func (h *header) isTitleOf(rows []*line) bool {
	if !h.isUsual() || len(rows) == 0 {
		return false
	}
	size := cmp.Or(h.size.Rows, h.digits.Digits.Count)
	first := newBoardRow(rows[0])
	last := newBoardRow(rows[len(rows)-1])
	if h.isWrittenAsTitle() {
		return h.hasSize() || first.has(size) || first.has(size*size)
	}
	if len(rows) <= size || size == 0 {
		return false
	}
	areStacked := len(rows)%size == 0 && last.has(size)
	areLabelled := first.has(size) && last.has(size+1)
	return areStacked || areLabelled
}

// isTitleOfLines reports whether h is a title such as "Digits 1-9", given that the
// line under it is a whole puzzle with just those digits.
func (h *header) isTitleOfLines(next *line) bool {
	hasOnlyDigits := len(h.lines) == 1 && h.hasDigits()
	if !hasOnlyDigits || h.digits.Digits.First != 1 || !next.isAnyOf(puzzleLine) {
		return false
	}
	return isCapitalised(h.lines[0].Text) && newBoardRow(next).isWhole(puzzle.Shape{Size: h.digits.Digits.Count})
}

// frame returns the rows and the columns that h and the options give, as a shape
// that is not yet checked. It returns false if only the grid can tell them.
func (x *syntax) frame(h *header) (puzzle.Shape, bool) {
	isSamurai := x.Kind == puzzle.KindSamurai || x.Kind == "" && h.kind.Kind == puzzle.KindSamurai
	if isSamurai {
		return puzzle.Samurai(), true
	}
	return puzzle.Shape{Size: h.size.Rows, Width: h.size.Cols}, h.hasSize()
}

// withHeader returns x for cells that are those of the board that h states.
func (x *syntax) withHeader(h *header) *syntax {
	stated := *x
	stated.header = h
	stated.usual = false
	return &stated
}

// withHeaderAmong returns x for the board that a record's kind and its rule lines
// state, or x itself if they state none.
func (x *syntax) withHeaderAmong(properties []property) *syntax {
	if len(properties) == 0 {
		return x
	}
	h := &header{}
	for _, p := range properties {
		switch {
		case p.meaning == kindMeaning && p.statesKind():
			h.add(Rule{Text: "kind " + p.value, Line: p.line})
		case p.meaning == rulesMeaning && mayStateBoard(p.value):
			for _, rule := range rulesIn(p.value) {
				h.add(Rule{Text: rule, Line: p.line})
			}
		}
	}
	if !h.identifiesBoard() {
		return x
	}
	return x.withHeader(h)
}

// mayStateBoard is a quick test that is true of all text with a line that identifies a board.
func mayStateBoard(text string) bool {
	text = strings.ToLower(text)
	words := []rules.ShapeWord{rules.SizeWord, rules.DigitsWord, rules.KindWord}
	return slices.ContainsFunc(words, func(word rules.ShapeWord) bool { return strings.Contains(text, string(word)) })
}

// isHeaderLine reports whether there is a line, and it could be one of a header's.
func (l *line) isHeaderLine() bool {
	if !l.isWords() {
		return false
	}
	shape, ok := rules.ParseShapeLine(l.rule)
	return ok && (shape.GoesAbove() || l.likeness == rules.Whole)
}

func misplacedError(l rules.ShapeLine) error {
	return fmt.Errorf("%q goes above its grid, since it says how to read it", l)
}
