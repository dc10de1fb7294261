package format

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
)

// This file says what the columns of a table hold.

// firstRows is how many rows have a say in what the columns are.
const firstRows = 8

// A table is the columns of a run of lines with a puzzle each: a data set, with
// or without a header, or a bare list. They are fixed once, at its start.
type table struct {
	shown     *Table // what records show of it, or nil for a bare list
	separator separator
	meanings  []meaning // of each column
	puzzle    int       // the column with puzzleMeaning
	span      int       // how many columns the puzzle takes, if each cell has its own
	length    int       // of the first puzzles, in cells
}

// newTable returns a table with the given header, which is "" if there is none.
func newTable(s separator, meanings []meaning, header string, names []string) *table {
	t := &table{separator: s, meanings: meanings, puzzle: slices.Index(meanings, puzzleMeaning)}
	if len(meanings) == 1 && header == "" {
		return t
	}
	t.shown = &Table{Header: header, Puzzle: t.puzzle}
	for i := range meanings {
		name := strconv.Itoa(i + 1)
		if i < len(names) && names[i] != "" {
			name = names[i]
		}
		t.shown.Columns = append(t.shown.Columns, name)
		if meanings[i] == otherMeaning && isCommentary(name) {
			meanings[i] = ignoredMeaning
		}
	}
	return t
}

// newBareList returns the table of lines that hold only a puzzle of the given length.
func newBareList(length int) *table {
	t := newTable(anySpace, []meaning{puzzleMeaning}, "", nil)
	t.length = length
	return t
}

func (t *table) isBare() bool { return t.shown == nil }

func (t *table) isHeaded() bool { return t.shown != nil && t.shown.Header != "" }

func (t *table) hasColumn(m meaning) bool { return slices.Contains(t.meanings, m) }

func (t *table) hasRules() bool { return t.hasColumn(rulesMeaning) || t.hasColumn(regionsMeaning) }

// fits reports whether a row has a field for each column.
func (t *table) fits(fields []string) bool { return len(fields) == len(t.meanings) }

// headlessTable returns the table that has the given first rows and no header.
func (x *syntax) headlessTable(s separator, rows [][]string) *table {
	meanings, model := x.vote(rows)
	if meanings == nil {
		return newBareList(0)
	}
	t := newTable(s, meanings, "", nil)
	t.length = len(model[t.puzzle])
	return t
}

// vote returns the meanings that the best of some rows have, and that row. Above
// all its puzzle is open, then most others are like it, and then it has a solution.
func (x *syntax) vote(rows [][]string) (best []meaning, model []string) {
	guesses := make([][]meaning, len(rows))
	for i, fields := range rows {
		guesses[i] = x.guessMeanings(fields)
	}
	bestScore := 0
	for i, guess := range guesses {
		if guess == nil {
			continue
		}
		score := 2 * count(guesses, func(other []meaning) bool { return slices.Equal(guess, other) })
		if slices.Contains(guess, solutionMeaning) {
			score++
		}
		if isOpen(rows[i][slices.Index(guess, puzzleMeaning)]) {
			score += 3 * firstRows
		}
		if score > bestScore {
			bestScore = score
			best = guess
			model = rows[i]
		}
	}
	return best, model
}

// guessMeanings says what the fields of a row are, by their content alone. It
// returns nil if no field is a puzzle.
func (x *syntax) guessMeanings(fields []string) []meaning {
	meanings := make([]meaning, len(fields))
	hasLongPuzzle := slices.ContainsFunc(fields, func(f string) bool { return len(f) > maxID && x.isPuzzleField(f) })
	var grids []int
	for i, field := range fields {
		switch {
		case len(fields) > 1 && len(field) >= minField && isRegionMap(characters(field)):
			meanings[i] = regionsMeaning
		case hasLongPuzzle && isID(field):
			continue
		case x.isPuzzleField(field):
			grids = append(grids, i)
		}
	}
	if grids == nil {
		return nil
	}
	own := puzzleAmong(fields, grids, meanings)
	clues := fields[own]
	hasSolution := false
	for _, i := range grids {
		isRival := len(fields[i]) == len(clues) && isOpen(fields[i]) && !extends(fields[i], clues)
		switch {
		case isRival:
			meanings[i] = rivalMeaning
		case i != own && !hasSolution && 2*len(fields[i]) > len(clues):
			meanings[i] = solutionMeaning
			hasSolution = true
		}
	}
	meanings[own] = puzzleMeaning
	return meanings
}

// puzzleAmong returns which field is the puzzle, given those that look like
// grids. It has the most blanks, so that a solution is never taken for it.
func puzzleAmong(fields []string, grids []int, meanings []meaning) int {
	rank := func(i int) int {
		blanks := countBlanks(fields[i])
		switch blanks {
		case 0:
			return 0
		case len(fields[i]):
			return 1 // it may be a solution that is not filled in
		}
		return 1 + blanks
	}
	own := slices.MaxFunc(grids, func(a, b int) int { return rank(a) - rank(b) })
	if len(grids) > 1 || rank(own) > 0 {
		return own
	}
	// A field as long as the only solution is its puzzle, however it is spoilt.
	for i, field := range fields {
		if i != own && meanings[i] == otherMeaning && len(field) == len(fields[own]) {
			return i
		}
	}
	return own
}

// maxID is the length of the longest hash that is taken for the id of a puzzle.
const maxID = 64

// isID reports whether a field beside a long puzzle is a hash or a UUID.
func isID(field string) bool {
	isUUID := len(field) == 36 && strings.Count(field, "-") == 4
	isHash := len(field) <= maxID && 3*countBlanks(field) < len(field)
	return isUUID || isHash
}

var cellColumn = lazy.Regexp(`^[A-Za-z_]+\d+(?:[A-Za-z_]+\d+)?$`)

// cellColumns returns the table of a header with a column for each cell, such as
// "c0", "r1c1" or the numbers from 0, and nil for any other.
func cellColumns(s separator, header string, names []string) *table {
	if len(names) < minField || s == anySpace {
		return nil
	}
	first := slices.Index(names[:2], "0")
	span := classicCells
	if first < 0 || !countsTo(names[first:], span) {
		first = max(slices.IndexFunc(names, cellColumn().MatchString), 0)
		span = 0
		for first+span < len(names) && cellColumn().MatchString(names[first+span]) {
			span++
		}
	}
	if span < minField || squareRoot(span) == 0 {
		return nil
	}
	meanings := meaningsOf(names)
	meanings[first] = puzzleMeaning
	t := newTable(s, meanings, header, names)
	t.span = span
	return t
}

func meaningsOf(names []string) []meaning {
	meanings := make([]meaning, len(names))
	for i, name := range names {
		meanings[i] = meaningOf(name)
	}
	return meanings
}

// columnNamed returns the first column with a name, or -1.
func columnNamed(names []string, name string) int {
	return slices.IndexFunc(names, func(own string) bool { return keyOf(own) == keyOf(name) })
}

// nameColumns returns the meanings of a header's columns, or nil if none is the
// puzzle. A name counts for more than content. A column with a puzzle's name but
// no puzzle in the first rows counts only if the header is sure to be one.
func (x *syntax) nameColumns(names []string, rows [][]string, surelyHeader bool) []meaning {
	meanings := meaningsOf(names)
	if own := columnNamed(names, "satgrid_puzzle"); own >= 0 {
		return convertedMeanings(names, meanings, own)
	}
	named, filled := x.puzzleColumns(names, rows)
	guess, _ := x.vote(rows)
	for i, m := range guess {
		// Beside a column that is named as the puzzle, no other is its rival.
		mayGuess := m != puzzleMeaning && (m != rivalMeaning || named < 0)
		if mayGuess && meanings[i] == otherMeaning && !slices.Contains(meanings, m) {
			meanings[i] = m
		}
	}
	guessed := slices.Index(guess, puzzleMeaning)
	if filled < 0 && (guessed < 0 || meanings[guessed] != otherMeaning) {
		filled = x.columnOfGrids(meanings, rows)
	}
	var own int
	switch {
	case filled >= 0:
		own = filled
	case guessed >= 0 && meanings[guessed] == otherMeaning:
		own = guessed
	case named >= 0 && slices.Contains(meanings, solutionMeaning):
		own = named
	case named >= 0 && surelyHeader && keyOf(names[named]) != "value":
		own = named
	case guessed >= 0:
		own = guessed // a table of solutions alone
	default:
		return nil
	}
	meanings[own] = puzzleMeaning
	return meanings
}

// puzzleColumns returns the column with the best of the names for a puzzle, and
// the best of those that has one in some row. Either is -1 if there is none.
func (x *syntax) puzzleColumns(names []string, rows [][]string) (named, filled int) {
	named = -1
	for _, key := range puzzleKeys {
		i := columnNamed(names, key)
		if i < 0 {
			continue
		}
		if named < 0 {
			named = i
		}
		if slices.ContainsFunc(rows, func(fields []string) bool { return x.holdsPuzzle(fields[i]) }) {
			return named, i
		}
	}
	return named, -1
}

// columnOfGrids returns the first column without a meaning that has a puzzle on
// several lines, which no vote can see, or -1.
func (x *syntax) columnOfGrids(meanings []meaning, rows [][]string) int {
	for i, m := range meanings {
		hasGrid := func(fields []string) bool { return strings.Contains(fields[i], "\n") && x.holdsPuzzle(fields[i]) }
		if m == otherMeaning && slices.ContainsFunc(rows, hasGrid) {
			return i
		}
	}
	return -1
}

// convertedMeanings returns the meanings in a table that convert has added to.
// Its own two columns say all that the input's columns do.
func convertedMeanings(names []string, meanings []meaning, own int) []meaning {
	for i, m := range meanings {
		isCredit := m == titleMeaning || m == authorMeaning
		stays := isCredit || m == solutionMeaning || keyOf(names[i]) == "satgrid_rules"
		if !stays {
			meanings[i] = ignoredMeaning
		}
	}
	meanings[own] = puzzleMeaning

	// A solution that convert has added follows the rules, and replaces the table's own.
	added := own + 2
	if added < len(meanings) && meanings[added] == solutionMeaning {
		for i, m := range meanings[:own] {
			if m == solutionMeaning {
				meanings[i] = ignoredMeaning
			}
		}
	}
	return meanings
}

// holdsPuzzle reports whether a field has a puzzle, in any form.
func (x *syntax) holdsPuzzle(field string) bool {
	if x.isPuzzleField(field) || links.IsLink(field) {
		return true
	}
	return len(field) >= minCellString && !isNumber(field) && holdCells(x.decodeText(field, 0))
}

// withColumn returns t with the puzzle in the column that the options name.
func (x *syntax) withColumn(t *table) (*table, error) {
	if x.Column == "" || t.isBare() {
		return t, nil
	}
	names := t.shown.Columns
	own := columnNamed(names, x.Column)
	if own < 0 {
		return nil, fmt.Errorf("the table has no column %.40q: it has %.200s", x.Column, strings.Join(names, ", "))
	}
	if own == t.puzzle && !t.hasColumn(rivalMeaning) {
		return t, nil
	}
	meanings := meaningsOf(names)
	meanings[own] = puzzleMeaning
	return newTable(t.separator, meanings, t.shown.Header, names), nil
}
