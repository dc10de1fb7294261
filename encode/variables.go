package encode

import (
	"iter"
	"slices"

	"satgrid/cnf"
	"satgrid/puzzle"
)

// Variables maps each cell and value to a literal. These variables come first
// in a formula: cells in reading order, and a cell's values in rising order.
type Variables struct {
	values []puzzle.Set // by cell
	first  []cnf.Var    // by cell: the variable of its smallest value, or noVariable
	count  int
	// combinations say which set of values a cage or the like has.
	combinations []cnf.Lit
}

// noVariable marks a cell whose value the formula takes as known.
const noVariable cnf.Var = 0

// PlainVariables numbers every value of every cell. With M the largest value,
// the cell at index i holds v when variable i*M + v is true.
func PlainVariables(shape puzzle.Shape) *Variables {
	all := puzzle.Between(1, shape.MaxValue())
	vars := number(slices.Repeat([]puzzle.Set{all}, shape.Cells()), everyCell)
	for i := range vars.values {
		if shape.IsVoid(shape.Cell(i)) {
			vars.values[i] = puzzle.Set{} // its variables keep their numbers, and are false
		}
	}
	return vars
}

// ReducedVariables numbers the candidates of the cells that have two or more.
func ReducedVariables(candidates []puzzle.Set) *Variables {
	return number(slices.Clone(candidates), openCells)
}

// These are the fewest values that a cell must have to get variables.
const (
	everyCell = 1
	openCells = 2
)

// number gives variables to the cells that have at least fewest values.
func number(values []puzzle.Set, fewest int) *Variables {
	vars := &Variables{values: values, first: make([]cnf.Var, len(values))}
	for i, set := range values {
		if n := set.Len(); n >= fewest {
			vars.first[i] = cnf.Var(vars.count + 1)
			vars.count += n
		}
	}
	return vars
}

// Len returns the number of variables.
func (m *Variables) Len() int { return m.count }

// Cells returns the number of cells.
func (m *Variables) Cells() int { return len(m.values) }

// Values returns what the cell at the given index can hold in this formula.
func (m *Variables) Values(cell int) puzzle.Set { return m.values[cell] }

// Lit returns the literal for "the cell at this index holds v". It is cnf.True
// or cnf.False where the formula takes that as known.
func (m *Variables) Lit(cell int, v puzzle.Value) cnf.Lit {
	switch {
	case !m.values[cell].Has(v):
		return cnf.False
	case m.first[cell] == noVariable:
		return cnf.True
	}
	smaller := m.values[cell].Intersect(puzzle.Between(1, v-1))
	return (m.first[cell] + cnf.Var(smaller.Len())).Lit()
}

// Lits yields each of a cell's Values with its literal.
func (m *Variables) Lits(cell int) iter.Seq2[puzzle.Value, cnf.Lit] {
	return func(yield func(puzzle.Value, cnf.Lit) bool) {
		if m.first[cell] == noVariable {
			if values := m.values[cell]; !values.Empty() {
				yield(values.Min(), cnf.True)
			}
			return
		}
		lit := m.first[cell].Lit()
		for v := range m.values[cell].All() {
			if !yield(v, lit) {
				return
			}
			lit++
		}
	}
}

// Guesses returns the literals that a person would guess: that a cell holds a
// value, or a cage a combination. The other variables follow from them, so a solver
// does well to decide these first.
func (m *Variables) Guesses() []cnf.Lit {
	guesses := make([]cnf.Lit, m.count, m.count+len(m.combinations))
	for i := range guesses {
		guesses[i] = cnf.Var(i + 1).Lit()
	}
	return append(guesses, m.combinations...)
}

// Exclude returns the blocking clause of g, which every other grid satisfies: some
// cell does not hold the value that it has in g. If g does not fit the puzzle,
// that clause always holds.
func (m *Variables) Exclude(g puzzle.Grid) []cnf.Lit {
	if len(g) != m.Cells() {
		return []cnf.Lit{cnf.True}
	}
	clause := make([]cnf.Lit, 0, len(g))
	for cell, v := range g {
		isVoid := v == puzzle.Blank && m.values[cell].Empty()
		if l := m.Lit(cell, v); l != cnf.True && !isVoid {
			clause = append(clause, l.Not())
		}
	}
	return clause
}
