package encode

import (
	"iter"

	"satgrid/cnf"
	"satgrid/internal/clauses"
	"satgrid/puzzle"
)

// Variables maps each cell and value to a literal. These variables come first
// in a formula: cells in reading order, and a cell's values in rising order.
type Variables clauses.Variables

// PlainVariables numbers every value of every cell. With M the largest value,
// the cell at index i holds v when variable i*M + v is true.
func PlainVariables(shape puzzle.Shape) *Variables {
	return (*Variables)(clauses.PlainVariables(shape))
}

// ReducedVariables numbers the candidates of the cells that have two or more.
func ReducedVariables(candidates []puzzle.Set) *Variables {
	return (*Variables)(clauses.ReducedVariables(candidates))
}

func (m *Variables) inner() *clauses.Variables { return (*clauses.Variables)(m) }

// Len returns the number of variables.
func (m *Variables) Len() int { return m.inner().Len() }

// Cells returns the number of cells.
func (m *Variables) Cells() int { return m.inner().Cells() }

// Values returns what the cell at the given index can hold in this formula.
func (m *Variables) Values(cell int) puzzle.Set { return m.inner().Values(cell) }

// Lit returns the literal for "the cell at this index holds v". It is cnf.True
// or cnf.False where the formula takes that as known.
func (m *Variables) Lit(cell int, v puzzle.Value) cnf.Lit { return m.inner().Lit(cell, v) }

// Lits yields each of a cell's Values with its literal.
func (m *Variables) Lits(cell int) iter.Seq2[puzzle.Value, cnf.Lit] { return m.inner().Lits(cell) }

// Exclude returns the clause that every grid but g satisfies.
func (m *Variables) Exclude(g puzzle.Grid) []cnf.Lit { return m.inner().Exclude(g) }
