package format

import (
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// This file says whether the cells of a line are a row, perhaps a damaged one, or words.

// foreignCells returns how many of the cells could not stand in a row of that
// length. It returns 1 for a line without cells, so that this is no clean row.
func (x *syntax) foreignCells(cells []string) int {
	values := len(cells)
	if x.Kind == puzzle.KindMagic {
		values *= values
	}
	foreign := 0
	var letters []int
	for _, cell := range cells {
		if isBlank(cell) || isNumber(strings.TrimPrefix(cell, "-")) || x.symbols[cell] != puzzle.Blank {
			continue
		}
		letter := letterValue(cell)
		if 0 < letter && letter <= values {
			letters = append(letters, letter)
		} else {
			foreign++
		}
	}
	if len(cells) == 0 || spellWords(letters, cells) {
		return max(len(cells), 1)
	}
	return foreign
}

// spellWords reports whether the letters among some cells are text. What gives
// text away is that it repeats letters, which a row does not. A small puzzle on
// one line repeats them too, but has only the first few of the alphabet.
func spellWords(letters []int, cells []string) bool {
	if len(letters) <= 8 {
		return false
	}
	early := count(letters, func(letter int) bool { return letter*letter <= len(cells) })
	if atLeastPercent(early, len(letters), 75) {
		return false
	}
	repeats := len(letters) - len(slices.Compact(slices.Sorted(slices.Values(letters))))
	if !atMostPercent(repeats, len(letters), 25) {
		return true
	}
	lowerCase := slices.ContainsFunc(cells, func(cell string) bool { return "a" <= cell && cell < "x" })
	return repeats > 0 && lowerCase && !isUsualSize(len(cells))
}

// isUsualSize reports whether Sudokus of a size are common.
func isUsualSize(n int) bool { return squareRoot(n) > 1 || slices.Contains([]int{6, 8, 12}, n) }

func (x *syntax) isUsualWidth(n int) bool {
	if x.Symbols != "" {
		return n == utf8.RuneCountInString(x.Symbols)
	}
	return isUsualSize(n)
}

// damagedRow returns the cells of a line that is a row in spite of some foreign
// cells or uneven spaces. Such a line must not pass for a title.
func (x *syntax) damagedRow(l *line) (r row, ok bool) {
	hasWords := word().MatchString(l.text)
	if l.width() >= 4 && x.isMostlyCells(l.row, hasWords) {
		return l.row, true
	}
	joined := characters(strings.Join(l.cells, ""))
	if hasWords || len(joined) < 4 || !atMostPercent(x.foreignCells(joined), len(joined), 25) {
		return row{}, false
	}
	if len(joined) > maxCompact || l.delimited {
		return l.row, true
	}
	return row{cells: joined, compact: true}, true
}

// isMostlyCells reports whether a row has few foreign cells, or only one kind of
// them, which may be an unknown mark for a blank.
func (x *syntax) isMostlyCells(r row, hasWords bool) bool {
	filled := slices.DeleteFunc(slices.Clone(r.cells), isEmpty)
	foreign := x.foreignCells(r.cells)
	if r.width() >= 10 && atMostPercent(foreign, len(filled), 10) {
		return true
	}
	if !hasWords && atMostPercent(foreign, len(filled), 25) {
		return true
	}
	others := slices.Compact(slices.DeleteFunc(slices.Clone(filled), isNumber))
	if len(others) != 1 || foreign >= len(filled) {
		return false
	}
	isMark := utf8.RuneCountInString(others[0]) == 1 || isPlaceholder(others[0])
	isInsideSheet := r.delimited && others[0] != filled[0] // a word in the first field is a title
	return isMark || isInsideSheet
}

var remarkAfterRow = lazy.Regexp(`^(.*?[\d.|_*])\s+(?:<-+|-+>?|[\[(])?\s*\pL\pL.*$`)

// dropRemark makes l a row if it is one of the given width with a remark after
// it, as posts have. A remark that may be a rule stays, and spoils the row.
func (l *line) dropRemark(width int) {
	if l.kind == rowLine && l.width() == width {
		return
	}
	match := remarkAfterRow().FindStringSubmatch(l.text)
	if match == nil || mayBeRule(l.text[len(match[1]):]) {
		return
	}
	r := splitRow(match[1])
	if r.width() == width {
		l.kind = rowLine
		l.row = r
	}
}

func atLeastPercent(part, whole, percent int) bool { return 100*part >= percent*whole }
func atMostPercent(part, whole, percent int) bool  { return 100*part <= percent*whole }
