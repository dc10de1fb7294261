package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// sentence gives some words a full stop, and a capital unless they start with a cell such as r1c1.
func sentence(format string, args ...any) string {
	text := fmt.Sprintf(format, args...) + "."
	first, width := utf8.DecodeRuneInString(text)
	second, _ := utf8.DecodeRuneInString(text[width:])
	if first == 'r' && unicode.IsDigit(second) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[width:]
}

// paragraph joins the sentences that are not empty.
func paragraph(sentences ...string) string {
	return strings.Join(slices.DeleteFunc(sentences, func(s string) bool { return s == "" }), " ")
}

func and(items []string) string { return join(items, ", ", " and ") }
func or(items []string) string  { return join(items, ", ", " or ") }

// clauses joins statements that may have lists of their own.
func clauses(items []string) string {
	if slices.ContainsFunc(items, func(item string) bool { return strings.Contains(item, ",") }) {
		return join(items, "; ", "; and ")
	}
	return join(items, ", ", ", and ")
}

func join(items []string, between, beforeLast string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], between) + beforeLast + items[last]
}

// isOrAre returns the verb for so many subjects.
func isOrAre(subjects int) string {
	if subjects == 1 {
		return "is"
	}
	return "are"
}

func (n *narrator) cell(c facts.Cell) string { return n.board.CellName(c) }

func (n *narrator) cells(cells []facts.Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = n.cell(c)
	}
	return names
}

func (n *narrator) index(c puzzle.Cell) facts.Cell { return facts.Cell(n.board.Shape.Index(c)) }

func (n *narrator) indexes(cells []puzzle.Cell) []facts.Cell {
	places := make([]facts.Cell, len(cells))
	for i, c := range cells {
		places[i] = n.index(c)
	}
	return places
}

func (n *narrator) digit(v puzzle.Value) string {
	if int(v) <= len(n.symbols) {
		return string(n.symbols[v-1])
	}
	return strconv.Itoa(n.board.Shape.Digit(v))
}

func (n *narrator) digits(values puzzle.Set) []string {
	var words []string
	for v := range values.All() {
		words = append(words, n.digit(v))
	}
	return words
}

// anyOf reads like "1, 3 or 4", or "2 to 7" for a long run.
func (n *narrator) anyOf(values puzzle.Set) string {
	const shortestRun = 4
	if values.Len() >= shortestRun && values == puzzle.Between(values.Min(), values.Max()) {
		return n.digit(values.Min()) + " to " + n.digit(values.Max())
	}
	return or(n.digits(values))
}

// houses reads like "rows 1 and 4", or "row 1 and box 5".
func houses(names []string) string {
	var numbers []string
	word, _, _ := strings.Cut(names[0], " ")
	for _, name := range names {
		number := strings.TrimPrefix(name, word+" ")
		if _, err := strconv.Atoi(number); err != nil || len(names) == 1 {
			return and(names)
		}
		numbers = append(numbers, number)
	}
	if word == "box" {
		return "boxes " + and(numbers)
	}
	return word + "s " + and(numbers)
}

// valuesOf returns the values of some candidates.
func valuesOf(candidates []facts.Candidate) puzzle.Set {
	var values puzzle.Set
	for _, c := range candidates {
		values = values.With(c.Value)
	}
	return values
}
