// Package facts cuts a puzzle into the statements that a step of reasoning may
// cite, and says what each of them allows.
//
// Two things go without saying: a cell holds at most one digit, and a [Group] has
// no repeats. Everything else is a [Fact], even that a cell is filled at all. So a
// few facts are a small puzzle of their own, in which the other cells may stay empty.
//
// A rule's fact says that the cells it names are filled, and obey it. If that were
// so of a rule over the whole board, it would be the whole puzzle in one fact. Such
// a rule, and a demand that cells differ, only forbids: see [Constraint].
package facts

import (
	"cmp"
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A Cell is a place in a puzzle.Grid.
type Cell = layout.Cell

// A Candidate is a value for a cell.
type Candidate struct {
	Cell  Cell
	Value puzzle.Value
}

// Compare orders candidates by cell, and then by value.
func (c Candidate) Compare(other Candidate) int {
	return cmp.Or(cmp.Compare(c.Cell, other.Cell), cmp.Compare(c.Value, other.Value))
}

// A Kind is one of the four things that a fact can say.
type Kind uint8

const (
	// CellFilled says that a cell holds one of its candidates.
	CellFilled Kind = iota
	// HouseHas says that a house has a value somewhere.
	HouseHas
	// HouseTotal says that a house is filled, and so has its known total.
	HouseTotal
	// RuleHolds says that a rule holds.
	RuleHolds
)

// A Fact is one statement that is true of every solution.
type Fact struct {
	Kind  Kind
	Index int          // of the cell, or in Board.Groups, or in Board.Rules
	Value puzzle.Value // for HouseHas
}

// OfCell returns the fact that a cell is filled.
func OfCell(c Cell) Fact { return Fact{Kind: CellFilled, Index: int(c)} }

// OfHouse returns the fact that a house has a value.
func OfHouse(house int, v puzzle.Value) Fact { return Fact{Kind: HouseHas, Index: house, Value: v} }

// OfTotal returns the fact that a house has its known total.
func OfTotal(house int) Fact { return Fact{Kind: HouseTotal, Index: house} }

// OfRule returns the fact that a rule holds.
func OfRule(rule int) Fact { return Fact{Kind: RuleHolds, Index: rule} }

// Cell returns the cell of a CellFilled fact.
func (f Fact) Cell() Cell { return Cell(f.Index) }

// IsChoice reports whether f says that one of a list of candidates is true.
func (f Fact) IsChoice() bool { return f.Kind == CellFilled || f.Kind == HouseHas }

// Sorted puts facts in order, and drops repeats. It reuses the list's memory.
func Sorted(list []Fact) []Fact {
	slices.SortFunc(list, func(a, b Fact) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Value, b.Value), cmp.Compare(a.Index, b.Index))
	})
	return slices.Compact(list)
}

// Count returns how many of the facts are of a kind.
func Count(list []Fact, kind Kind) int {
	n := 0
	for _, f := range list {
		if f.Kind == kind {
			n++
		}
	}
	return n
}
