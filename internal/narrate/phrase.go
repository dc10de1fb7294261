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

// A statement is something that is said of the same values for several cells.
type statement struct {
	cells  []facts.Cell
	verb   string
	values puzzle.Set
}

// statements are kept in the order in which they were first made.
type statements []statement

func (list *statements) add(c facts.Cell, verb string, values puzzle.Set) {
	for i := range *list {
		if s := &(*list)[i]; s.verb == verb && s.values == values {
			s.cells = append(s.cells, c)
			return
		}
	}
	*list = append(*list, statement{cells: []facts.Cell{c}, verb: verb, values: values})
}

func (n *narrator) say(list statements) string {
	var parts []string
	for _, s := range list {
		verb := s.verb
		if rest, ok := strings.CutPrefix(verb, "is"); ok {
			verb = isOrAre(len(s.cells)) + rest
		}
		parts = append(parts, fmt.Sprintf("%s %s %s", and(n.cells(s.cells)), verb, n.anyOf(s.values)))
	}
	return clauses(parts)
}

// byCell gathers sorted candidates.
func byCell(candidates []facts.Candidate) []facts.Removal {
	var all []facts.Removal
	for _, c := range candidates {
		if len(all) == 0 || all[len(all)-1].Cell != c.Cell {
			all = append(all, facts.Removal{Cell: c.Cell})
		}
		last := &all[len(all)-1]
		last.Values = last.Values.With(c.Value)
	}
	return all
}

// cannotBe reads like "r1c1 and r1c2 cannot be 5".
func (n *narrator) cannotBe(removed []facts.Candidate) string {
	var list statements
	for _, r := range byCell(removed) {
		list.add(r.Cell, "cannot be", r.Values)
	}
	return n.say(list)
}

// narrowedBy is cannotBe, but says what a cell has left where that is shorter.
func (n *narrator) narrowedBy(removed []facts.Candidate) string {
	var list statements
	for _, r := range byCell(removed) {
		left := n.pos.Candidates[r.Cell].Minus(r.Values)
		if !left.Empty() && left.Len() <= r.Values.Len() {
			list.add(r.Cell, "can only be", left)
		} else {
			list.add(r.Cell, "cannot be", r.Values)
		}
	}
	return n.say(list)
}

// A limit is the values that a cell is known to keep to.
type limit struct {
	cell   facts.Cell
	values puzzle.Set
}

// standing says what some cells may be, in the fewest words.
func (n *narrator) standing(limits []limit) string {
	all := n.board.Values
	var list statements
	for _, l := range limits {
		least, most, gone := l.values.Min(), l.values.Max(), all.Minus(l.values)
		switch {
		case l.values.Len() <= 2 || gone.Empty():
			list.add(l.cell, "is", l.values)
		case l.values == puzzle.Between(least, all.Max()):
			list.add(l.cell, "is at least", puzzle.SetOf(least))
		case l.values == puzzle.Between(1, most):
			list.add(l.cell, "is at most", puzzle.SetOf(most))
		case gone.Len() < l.values.Len()-1:
			list.add(l.cell, "is not", gone)
		default:
			list.add(l.cell, "is", l.values)
		}
	}
	return n.say(list)
}

// eitherOf reads like "r1c1 or r1c2 is 5".
func (n *narrator) eitherOf(candidates []facts.Candidate) string {
	var list statements
	for _, r := range byCell(candidates) {
		list.add(r.Cell, "is", r.Values)
	}
	var parts []string
	for _, s := range list {
		parts = append(parts, fmt.Sprintf("%s is %s", or(n.cells(s.cells)), n.anyOf(s.values)))
	}
	return join(parts, ", or ", ", or ")
}

// valuesOf returns the values of some candidates.
func valuesOf(candidates []facts.Candidate) puzzle.Set {
	var values puzzle.Set
	for _, c := range candidates {
		values = values.With(c.Value)
	}
	return values
}
