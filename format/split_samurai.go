package format

import (
	"errors"
	"strings"

	"satgrid/puzzle"
)

// A samurai is five 9x9 grids that overlap in a square of 21 rows. Its files
// have either every place of that square, or only the cells.
const (
	samuraiSide  = 21
	samuraiTop   = 18 // cells in the first row
	samuraiCells = 369
)

var errSamurai = errors.New("this is a samurai, five grids that overlap, which is not supported")

// takeSamurai takes the rows of a samurai as one error that names it.
func (s *splitter) takeSamurai(first *line) bool {
	if len(first.text) < samuraiTop || s.Symbols != "" {
		return false
	}
	cells := withoutSpacing(first.text)
	if isPaddedSamurai(cells) || len(cells) == samuraiCells && isOpen(cells) && !word().MatchString(cells) {
		s.refuse(first, errSamurai)
		return true
	}
	isRagged := len(cells) == samuraiTop
	if first.kind != rowLine || !isRagged && len(cells) != samuraiSide {
		return false
	}
	for i := 1; i < samuraiSide; i++ {
		l := s.peek(i)
		if !l.isRow() {
			return false
		}
		row := withoutSpacing(l.text)
		if isRagged && len(row) != samuraiWidth(i) || !isRagged && len(row) != samuraiSide {
			return false
		}
		cells += row
	}
	if !isRagged && !isPaddedSamurai(cells) {
		return false
	}
	s.refuse(s.ahead[samuraiSide-1], errSamurai)
	return true
}

func withoutSpacing(text string) string {
	return strings.Map(func(r rune) rune {
		if r == ' ' || r == '\t' || r == ',' || r == ';' || r == '|' {
			return -1
		}
		return r
	}, text)
}

// isInSamurai reports whether a place of the square is in one of the five grids.
func isInSamurai(c puzzle.Cell) bool {
	inMiddleBand := func(i int) bool { return 9 <= i && i < 12 }
	inCentre := func(i int) bool { return 6 <= i && i < 15 }
	inCorner := !inMiddleBand(c.Row) && !inMiddleBand(c.Col)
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

// isPaddedSamurai reports whether the characters of a square have as many digits
// as five puzzles need, and neither a letter nor a digit outside the five grids.
func isPaddedSamurai(places string) bool {
	if len(places) != samuraiSide*samuraiSide {
		return false
	}
	clues := 0
	for i, c := range []byte(places) {
		isClue := '1' <= c && c <= '9'
		inside := isInSamurai(puzzle.Cell{Row: i / samuraiSide, Col: i % samuraiSide})
		if isClue && !inside || isLetter(c) && !isBlankMark(c) {
			return false
		}
		if isClue {
			clues++
		}
	}
	return clues >= 40
}
