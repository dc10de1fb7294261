package format

import (
	"errors"
	"strings"

	"satgrid/puzzle"
)

// A samurai is five 9x9 grids that overlap in a square of 21 rows. It is read only
// if its kind is stated, and otherwise named for what it is. Its files have either every place of that square,
// which reads as a 21x21, or only the cells, which makes rows of uneven widths.
const (
	samuraiSide  = 21
	samuraiTop   = 18 // cells in the first row
	samuraiCells = 369
	samuraiClues = 40 // fewer than five puzzles need
)

var errSamurai = errors.New("this is a samurai, five grids that overlap, so put the line \"kind samurai\" above it, " +
	"or use --kind samurai")

// isInSamurai reports whether a place of the square is in one of the five grids.
func isInSamurai(c puzzle.Cell) bool {
	betweenCorners := func(i int) bool { return 9 <= i && i < 12 }
	inCentre := func(i int) bool { return 6 <= i && i < 15 }
	inCorner := !betweenCorners(c.Row) && !betweenCorners(c.Col)
	return inCorner || inCentre(c.Row) && inCentre(c.Col)
}

// samuraiWidth returns the number of cells in a row of a samurai.
func samuraiWidth(row int) int {
	width := 0
	for col := range samuraiSide {
		if isInSamurai(puzzle.Cell{Row: row, Col: col}) {
			width++
		}
	}
	return width
}

// isPaddedSamurai reports whether a square of cells has many clues, all of them
// single digits inside the five grids.
func isPaddedSamurai(cells []string) bool {
	if len(cells) != samuraiSide*samuraiSide {
		return false
	}
	clues := 0
	for i, cell := range cells {
		if isBlankOrZero(cell) {
			continue
		}
		place := puzzle.Cell{Row: i / samuraiSide, Col: i % samuraiSide}
		if len(cell) > 1 || !isDigit(cell[0]) || !isInSamurai(place) {
			return false
		}
		clues++
	}
	return clues >= samuraiClues
}

// takeSamurai takes a samurai that is written without its gaps, as one error.
func (s *splitter) takeSamurai(first *line) bool {
	if len(first.text) < samuraiTop || first.kind != rowLine || s.Symbols != "" {
		return false
	}
	if countMarks(first.text) != samuraiTop {
		return false
	}
	// A 9x9 of two-digit cells starts so too, and must not be kept waiting.
	for row := 1; row < samuraiSide; row++ {
		l := s.glance(row)
		if !l.isRow() || countMarks(l.text) != samuraiWidth(row) {
			return false
		}
	}
	s.refuse(s.ahead[samuraiSide-1], errSamurai)
	return true
}

// countMarks returns how many characters of a line are no spaces or separators.
func countMarks(text string) int {
	n := len(text)
	for _, separator := range []string{" ", "\t", ",", ";", "|"} {
		n -= strings.Count(text, separator)
	}
	return n
}
