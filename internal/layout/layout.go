// Package layout compiles a puzzle's rules into the flat, cross-referenced
// tables that deduction and encoding both work from. Cells become indexes,
// functions become tables, and each cell lists the constraints that it is in.
//
// It also works out what the groups imply for the other constraints, such as
// which cells of a sum must differ. Nothing here depends on the clues.
package layout

import (
	"slices"

	"satgrid/puzzle"
)

// A Cell is a place in a puzzle.Grid.
type Cell int32

// A Layout never changes once it is made.
type Layout struct {
	Cells    Cell   // how many there are
	Voids    []Cell // those that are not on the board: they have no candidates, and that is no contradiction
	MaxValue puzzle.Value

	Groups    []Group
	Relations []Relation
	Choices   []Choice
	Diagrams  []Diagram
	Circuits  []Circuit
	// Sums has first the rules' own, OwnSums of them, and then any that follow from those.
	Sums    []Sum
	OwnSums int
	// Segments is the number of different Segment.IDs.
	Segments int

	// For each cell, the indexes of the groups, sums, choices, diagrams and circuits that it is in.
	GroupsOf   [][]int
	SumsOf     [][]int
	ChoicesOf  [][]int
	DiagramsOf [][]int
	CircuitsOf [][]int
	// ArcsOf has, for each cell, the arcs that lead from it.
	ArcsOf [][]Arc

	shape puzzle.Shape
}

func compile(p *puzzle.Puzzle) *Layout {
	cells := len(p.Clues())
	l := &Layout{
		Cells:      Cell(cells),
		MaxValue:   p.Shape().MaxValue(),
		GroupsOf:   make([][]int, cells),
		SumsOf:     make([][]int, cells),
		ChoicesOf:  make([][]int, cells),
		DiagramsOf: make([][]int, cells),
		CircuitsOf: make([][]int, cells),
		ArcsOf:     make([][]Arc, cells),
		shape:      p.Shape(),
	}
	for c := range l.Cells {
		if l.shape.IsVoid(l.shape.Cell(int(c))) {
			l.Voids = append(l.Voids, c)
		}
	}
	rules := p.Rules()

	// The groups come first, as the other constraints ask which cells differ.
	for _, rule := range rules {
		for _, distinct := range rule.Distinct {
			l.addGroup(rule.Name, distinct)
		}
	}
	l.splitHouses()

	var sums []Sum
	for _, rule := range rules {
		for _, pairs := range rule.Pairs {
			l.addRelation(rule.Name, pairs)
		}
		for _, automaton := range rule.Automata {
			l.addDiagram(rule.Name, automaton)
		}
		for _, circuit := range rule.Circuits {
			l.addCircuit(rule.Name, circuit)
		}
		for _, sum := range rule.Sums {
			sums = append(sums, l.CompileSum(rule.Name, sum))
		}
	}
	l.OwnSums = len(sums)
	return l.With(append(sums, l.mergedSums(sums)...))
}

func (l *Layout) cell(c puzzle.Cell) Cell { return Cell(l.shape.Index(c)) }

// IsVoid reports whether c is among the Voids.
func (l *Layout) IsVoid(c Cell) bool {
	_, found := slices.BinarySearch(l.Voids, c)
	return found
}

// With returns a layout that has more sums, and shares all else with l.
func (l *Layout) With(sums []Sum) *Layout {
	more := *l
	more.Sums = slices.Concat(l.Sums, sums)
	more.SumsOf = slices.Clone(l.SumsOf)
	for i := len(l.Sums); i < len(more.Sums); i++ {
		for _, term := range more.Sums[i].Terms {
			// Clipping makes append copy the list, which l still uses.
			more.SumsOf[term.Cell] = append(slices.Clip(more.SumsOf[term.Cell]), i)
		}
	}
	return &more
}
