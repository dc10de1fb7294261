package encode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A namer says in words what each variable means, as the builder makes it. A builder has one
// only while it writes those names.
//
// A variable is true exactly when its name is. But a name that starts with "true if" promises
// only that much, as the clauses let such a variable be true at other times too.
type namer struct {
	shape puzzle.Shape
	vars  *Variables
	write func(v cnf.Var, name string)

	section  string       // that the builder is in
	last     cnf.Var      // that has a name
	meanings []cellValue  // of the cell variables, in order
	wires    []wireOrigin // of the circuit in hand, so far
}

type cellValue struct {
	cell  layout.Cell
	value puzzle.Value
}

// name names the variable of a literal if it is new. A literal that stands for an earlier
// variable, or for a constant, is passed over.
func (n *namer) name(l cnf.Lit, format string, args ...any) {
	isNew := l != cnf.True && l > n.last.Lit()
	if !isNew {
		return
	}
	n.last = l.Var()
	name := fmt.Sprintf(format, args...)
	if n.section != "" {
		name += " [" + dimacs.Harmless(n.section) + "]"
	}
	n.write(l.Var(), name)
}

// cellVariables names the variables that come first.
func (n *namer) cellVariables() {
	n.meanings = make([]cellValue, n.vars.Len())
	for cell, first := range n.vars.first {
		c := layout.Cell(cell)
		isVoid := n.vars.values[cell].Empty()
		if isVoid && first != noVariable {
			for i := range cnf.Var(n.shape.MaxValue()) {
				n.name((first + i).Lit(), "never true, as %s is void", n.cell(c))
			}
		}
		for v, l := range n.vars.Lits(cell) {
			if l != cnf.True {
				n.meanings[l.Var()-1] = cellValue{cell: c, value: v}
				n.holds(l, []layout.Cell{c}, puzzle.SetOf(v))
			}
		}
	}
}

// holds names a literal which says that one of some cells holds one of some values.
func (n *namer) holds(l cnf.Lit, cells []layout.Cell, values puzzle.Set) {
	n.name(l, "%s", n.holdsText(cells, values))
}

func (n *namer) holdsText(cells []layout.Cell, values puzzle.Set) string {
	return join(n.cells(cells), "or") + " holds " + join(n.digits(values), "or")
}

// placed names a literal which says that v is in one of some cells.
func (n *namer) placed(l cnf.Lit, cells []layout.Cell, v puzzle.Value) {
	cannotHold := func(c layout.Cell) bool { return !n.vars.values[c].Has(v) }
	n.holds(l, slices.DeleteFunc(slices.Clone(cells), cannotHold), puzzle.SetOf(v))
}

// combination names a literal which says that some cells hold exactly these values.
func (n *namer) combination(l cnf.Lit, cells []layout.Cell, values puzzle.Set) {
	n.name(l, "%s hold %s in some order", join(n.cells(cells), "and"), join(n.digits(values), "and"))
}

// atMostOneHelpers names the variables, from first on, that say that at most one of lits is true.
func (n *namer) atMostOneHelpers(first cnf.Var, encoding cnf.Encoding, lits []cnf.Lit) {
	for i, places := range helpersOf(encoding, len(lits)) {
		implying := make([]cnf.Lit, len(places))
		for k, place := range places {
			implying[k] = lits[place]
		}
		n.name((first + cnf.Var(i)).Lit(), "true if %s", n.anyOf(implying))
	}
}

// helpersOf returns, for each variable that an encoding adds to a list of literals, the places in
// the list of those that make it true. It reads that off the clauses "a implies the helper".
func helpersOf(encoding cnf.Encoding, length int) [][]int {
	var f cnf.Formula
	lits := make([]cnf.Lit, length)
	for i := range lits {
		lits[i] = f.NewVars(1).Lit()
	}
	f.AtMostOne(encoding, lits)

	places := make([][]int, f.Vars()) // by variable, less 1
	for i := range lits {
		places[i] = []int{i}
	}
	for clause := range f.Clauses() {
		isImplication := len(clause) == 2 && clause[0] < 0 && clause[1] > 0
		if isImplication {
			from, to := clause[0].Var()-1, clause[1].Var()-1
			places[to] = append(places[to], places[from]...)
		}
	}
	helpers := places[length:]
	for _, list := range helpers {
		slices.Sort(list)
	}
	return helpers
}

// anyOf says that one or more of some literals are true.
func (n *namer) anyOf(lits []cnf.Lit) string {
	var cells []layout.Cell
	var values puzzle.Set
	var others []string
	for _, l := range lits {
		switch {
		case l == cnf.False:
			continue
		case l == cnf.True:
			return "the clues hold"
		case l < 0:
			others = append(others, fmt.Sprintf("variable %d is false", l.Var()))
		case int(l) > n.vars.Len():
			others = append(others, fmt.Sprintf("variable %d is true", l))
		default:
			meaning := n.meanings[l.Var()-1]
			cells = append(cells, meaning.cell)
			values = values.With(meaning.value)
		}
	}
	if cells != nil {
		// The cell variables of one list are either of one cell, or of one value.
		others = slices.Insert(others, 0, n.holdsText(slices.Compact(cells), values))
	}
	if others == nil {
		return "a clue fails"
	}
	return strings.Join(others, ", or ")
}

func (n *namer) cell(c layout.Cell) string { return n.shape.Cell(int(c)).String() }

func (n *namer) cells(cells []layout.Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = n.cell(c)
	}
	return names
}

func (n *namer) digit(v puzzle.Value) string { return strconv.Itoa(n.shape.Digit(v)) }

func (n *namer) digits(values puzzle.Set) []string {
	var digits []string
	for v := range values.All() {
		digits = append(digits, n.digit(v))
	}
	return digits
}

// join returns a list such as "1, 2 or 3".
func join(words []string, conjunction string) string {
	if len(words) <= 1 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
