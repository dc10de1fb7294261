package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// A meaning is what a table's column or an object's member says of its puzzle.
type meaning int

const (
	otherMeaning   meaning = iota
	puzzleMeaning          // the puzzle itself
	ignoredMeaning         // another column says the same, or it is commentary
	rivalMeaning           // a second, different puzzle
	solutionMeaning
	regionsMeaning
	rulesMeaning
	titleMeaning
	authorMeaning
	kindMeaning // the kind, or the name of a variant
	boxMeaning
	boxSideMeaning // the height or the width of a box alone
	foreignMeaning // a rule in a notation that is not read
)

// puzzleKeys name the column or the member that holds the puzzle, best first.
var puzzleKeys = []string{
	"satgrid_puzzle", "puzzle", "puzzles", "quiz", "quizzes", "givens", "clues", "problem", "question",
	"board", "boards", "grid", "grids", "sudoku", "cells", "value", "link",
}

// keyOf returns the name of a column or a member as names are compared.
func keyOf(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

func isPuzzleKey(name string) bool { return slices.Contains(puzzleKeys, keyOf(name)) }

// isCommentary reports whether a column's words may name cells or variants, and are no rule.
func isCommentary(name string) bool {
	switch strings.TrimPrefix(keyOf(name), "satgrid_") {
	case "source", "reason", "error", "explanation", "symmetry", "technique":
		return true
	}
	return false
}

// meaningOf returns the meaning of a name. Which one is the puzzle takes a look
// at the values too.
func meaningOf(name string) meaning {
	if m := boardMeaningOf(name); m != otherMeaning {
		return m
	}
	key := keyOf(name)
	switch strings.TrimSuffix(key, "s") {
	case "title", "name", "satgrid_title":
		return titleMeaning
	case "author", "satgrid_author":
		return authorMeaning
	case "box":
		return boxMeaning
	case "box_row", "box_col", "box_height", "box_width", "boxrow", "boxcol", "boxheight", "boxwidth":
		return boxSideMeaning
	}
	switch {
	case isAnswerKey(key):
		return solutionMeaning
	case key != "id" && rules.IsName(key): // every record of a data set has an id, so it is spared the search
		return foreignMeaning
	}
	return otherMeaning
}

// boardMeaningOf is meaningOf for the names whose values may state a board. It is
// much quicker, and gives otherMeaning for any other.
func boardMeaningOf(name string) meaning {
	switch strings.TrimSuffix(keyOf(name), "s") {
	case "variant", "rule", "constraint", "satgrid_rule":
		return rulesMeaning
	case "kind", "type":
		return kindMeaning
	}
	return otherMeaning
}

// namesRule reports whether the name of a key or an element is that of a variant,
// or of the marks that one has.
func namesRule(name string) bool {
	switch strings.TrimSuffix(keyOf(name), "s") {
	case "dot", "sign", "constraint":
		return true
	}
	return meaningOf(name) == foreignMeaning || rules.Mentions(name)
}

func isAnswerKey(key string) bool {
	switch key {
	case "ideal", "output", "target", "expected", "completion", "response":
		return true
	}
	return strings.Contains(key, "solution") || strings.Contains(key, "solved") || strings.Contains(key, "answer")
}

var (
	nothing = lazy.Regexp(`^(?i:|0|0\.0|-|false|no|\[\]|\{\}|sudoku|` +
		`(?:classic|standard|normal|regular|plain)(?: sudoku)?)$`)
	boxSize = lazy.Regexp(`^\d+x\d+$`)
)

// saysNothing reports whether a value says that there is no rule.
func saysNothing(value string) bool {
	return value == "" || isPlaceholder(value) || nothing().MatchString(value)
}

func isKind(value string) bool {
	kind := puzzle.Kind(value)
	return kind == puzzle.KindSudoku || kind == puzzle.KindMagic || kind == puzzle.KindLatin || isBoardKind(kind)
}

// A property is a column's field or an object's member, other than the puzzle.
type property struct {
	meaning meaning
	name    string
	value   string
	line    int
}

// statesKind reports whether p gives the kind of its puzzle. A "type" that is "free"
// is more likely to be about its price.
func (p property) statesKind() bool {
	return isKind(p.value) && (keyOf(p.name) == "kind" || !isBoardKind(puzzle.Kind(p.value)))
}

// orEarlier chooses between p's value and one that was found before it. The first
// counts, except that a column which this program has added replaces the table's own.
func (p property) orEarlier(earlier string) string {
	if strings.HasPrefix(p.name, "satgrid_") {
		return cmp.Or(p.value, earlier)
	}
	return cmp.Or(earlier, p.value)
}

// apply gives d what a property says of it.
func (x *syntax) apply(d *draft, p property) {
	switch p.meaning {
	case titleMeaning:
		d.Title = p.orEarlier(d.Title)
	case authorMeaning:
		d.Author = p.orEarlier(d.Author)
	case rivalMeaning:
		d.failf("two different puzzles are on this line: put each on its own")
	case solutionMeaning:
		x.applySolution(d, p)
	case regionsMeaning:
		d.addRegions(characters(p.value), p.line)
	case rulesMeaning:
		d.addRules(p.value, p.line)
	case kindMeaning:
		d.applyKind(p)
	case boxMeaning:
		if boxSize().MatchString(p.value) {
			d.addRule("box "+p.value, p.line)
		}
	case boxSideMeaning:
		if !saysNothing(p.value) && p.value != strconv.Itoa(squareRoot(d.size)) {
			d.notef(`%.30q is not applied: give the boxes as "box", such as "3x2"`, p.name)
		}
	case otherMeaning:
		if strings.EqualFold(p.name, "digits") {
			d.noteDigits(strconv.Quote(p.name), p.value)
		}
	case foreignMeaning:
		if isRegionMap(characters(p.value)) {
			d.addRegions(characters(p.value), p.line)
		} else if !saysNothing(p.value) {
			d.refusef(`%.30q is a rule that is not supported here: use rule lines under "rules"`, p.name)
		}
	}
}

// applySolution passes over a value that is too short for a grid, such as a count
// of solutions.
func (x *syntax) applySolution(d *draft, p property) {
	if d.hasSolution() || len(p.value) < min(d.cellCount(), minField) {
		return
	}
	if d.size == 9 && d.board == nil && x.isClassicLine(p.value) {
		d.Solution = classicGrid(p.value)
		return
	}
	d.stated = x.forSolutionOf(d).decodeField(p.value, p.line)
}

func (d *draft) hasSolution() bool { return d.Solution != nil || d.stated != nil }

// applyKind takes a value for the kind of the puzzle, or for the name of a variant.
func (d *draft) applyKind(p property) {
	value := p.value
	switch {
	case p.statesKind():
		d.kind = cmp.Or(d.kind, puzzle.Kind(value))
	case rules.Mentions(value) || mayBeRule(value) || strings.EqualFold(value, "x"):
		d.variant = value
	}
}

// ruleInList is one rule of several that semicolons or line ends part. The
// regular expression of a pattern may have semicolons of its own.
var ruleInList = lazy.Regexp(`(?:[ \t]*(?i:pattern)[ \t]+\S+[ \t])?[^;\n]+`)

// addRules adds the rules in one field or one string.
func (d *draft) addRules(list string, line int) {
	for _, rule := range rulesIn(list) {
		d.addRule(rule, line)
	}
}

// rulesIn returns the rules in one field or one string.
func rulesIn(list string) []string {
	if list == "" {
		return nil
	}
	var found []string
	for _, written := range ruleInList().FindAllString(list, -1) {
		written = withoutNormalRules(strings.TrimSpace(text.Normalise(written)))
		rule, _ := rules.Recognise(written)
		if !saysNothing(rule) {
			found = append(found, rule)
		}
	}
	return found
}

// addRegions adds the jigsaw rule of a region map.
func (d *draft) addRegions(labels []string, line int) {
	if len(labels) != d.size*d.size || d.size == 0 {
		d.fail(errorAt(line, "the region map has %d labels, but the grid has %d cells", len(labels), d.size*d.size))
		return
	}
	d.addRule(rules.Jigsaw(labels), line)
}
