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
	otherMeaning meaning = iota
	puzzleMeaning
	spentMeaning // another column says the same, or it is commentary
	rivalMeaning // a second, different puzzle
	solutionMeaning
	regionsMeaning
	rulesMeaning
	titleMeaning
	kindMeaning // the kind, or the name of a variant
	boxMeaning
	boxSideMeaning // its height or its width alone
	foreignMeaning // a rule in a notation that is not read
)

// puzzleKeys name the column or the member that holds the puzzle, best first.
var puzzleKeys = []string{
	"satgrid_puzzle", "puzzle", "puzzles", "quiz", "quizzes", "givens", "clues", "problem", "question",
	"board", "boards", "grid", "grids", "sudoku", "cells", "value", "link",
}

var answerKey = lazy.Regexp(`solution|solved|answer|^(?:ideal|output|target|expected|completion|response)$`)

func keyOf(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// isCommentary reports whether a column's words may name cells or variants, and are no rule.
func isCommentary(name string) bool {
	return slices.Contains([]string{"source", "reason", "error", "explanation", "symmetry", "technique"}, strings.TrimPrefix(keyOf(name), "satgrid_"))
}

// meaningOf returns the meaning of a name. Which one is the puzzle takes a look
// at the values too.
func meaningOf(name string) meaning {
	switch key := keyOf(name); strings.TrimSuffix(key, "s") {
	case "variant", "rule", "constraint", "satgrid_rule":
		return rulesMeaning
	case "title", "name":
		return titleMeaning
	case "kind", "type":
		return kindMeaning
	case "box":
		return boxMeaning
	case "box_row", "box_col", "box_height", "box_width", "boxrow", "boxcol", "boxheight", "boxwidth":
		return boxSideMeaning
	default:
		if answerKey().MatchString(key) {
			return solutionMeaning
		} else if rules.IsName(key) {
			return foreignMeaning
		}
	}
	return otherMeaning
}

var (
	nothing = lazy.Regexp(`^(?i:|0|0\.0|-|false|no|\[\]|\{\}|(?:classic|standard|normal|regular|plain)(?: sudoku)?|sudoku)$`)
	boxSize = lazy.Regexp(`^\d+x\d+$`)
)

func saysNothing(value string) bool {
	return value == "" || isPlaceholder(value) || nothing().MatchString(value)
}

// describe applies to d what a column or a member other than the puzzle says.
func (x syntax) describe(d *draft, m meaning, name, value string, line int) {
	switch {
	case m <= spentMeaning:
	case m == titleMeaning:
		d.Title = cmp.Or(d.Title, value)
	case m == rivalMeaning:
		d.failf("two different puzzles are on this line: put each on its own")
	case m == solutionMeaning && d.Solution == nil && d.stated == nil && len(value) >= min(d.size*d.size, minField):
		if d.Solution = x.plainGrid(value); d.Solution == nil || d.size != 9 {
			d.Solution, d.stated = nil, x.fieldDraft(value, line)
		}
	case m == solutionMeaning:
	case m == kindMeaning && slices.Contains([]puzzle.Kind{puzzle.KindSudoku, puzzle.KindMagic, puzzle.KindLatin}, puzzle.Kind(value)):
		d.kind = cmp.Or(d.kind, puzzle.Kind(value))
	case m == regionsMeaning || m == foreignMeaning && isRegionMap(characters(value)):
		d.addRegions(characters(value), line)
	case saysNothing(value):
	case m == kindMeaning && (rules.Mentions(value) || mayBeRule(value) || strings.EqualFold(value, "x")):
		d.variant = value
	case m == boxMeaning && boxSize().MatchString(value):
		d.addRule("box "+value, line)
	case m == boxSideMeaning && value != strconv.Itoa(squareRoot(d.size)):
		d.note(`%.30q is not applied: give the boxes as "box", such as "3x2"`, name)
	case m == rulesMeaning:
		for rule := range strings.FieldsFuncSeq(value, func(r rune) bool { return r == ';' || r == '\n' }) {
			if rule, _ = rules.Recognise(strings.TrimSpace(text.Normalise(rule))); !saysNothing(rule) {
				d.addRule(rule, line)
			}
		}
	case m == foreignMeaning:
		d.failf(`%.30q is a rule that is not supported here: use rule lines under "rules"`, name)
	}
}
