// Package layout compiles a puzzle's rules into the flat, cross-referenced
// tables that deduction and encoding both work from.
package layout

import (
	"iter"
	"slices"
	"sync"

	"satgrid/puzzle"
)

// A Cell is a place in a puzzle.Grid.
type Cell int32

// A Layout never changes once it is made.
type Layout struct {
	Cells    Cell // how many there are
	MaxValue puzzle.Value

	Groups []Group
	Sums   []Sum
	// Given is how many of the sums are the rules' own. The rest follow from them.
	Given     int
	Relations []Relation
	Choices   []Choice
	Diagrams  []Diagram
	// Segments is the number of different Segment.IDs.
	Segments int

	// GroupsOf lists, for each cell, indexes into Groups.
	GroupsOf [][]int
	// SumsOf and the next two do the same for Sums, Choices and Diagrams.
	SumsOf     [][]int
	ChoicesOf  [][]int
	DiagramsOf [][]int
	// ArcsOf lists the pairs that each cell is in.
	ArcsOf [][]Arc
}

// A Group is cells that all differ.
type Group struct {
	Rule  string
	Cells []Cell
	// Splits are the ways in which other groups cut this one. Only a group
	// that holds every value has any: a row is cut by boxes, and a box both
	// by rows and by columns.
	Splits []Split
}

// A Relation is the pairs of one rule, with its function written as a table.
type Relation struct {
	Rule string
	Arcs []Arc // both directions of each pair
}

// An Arc says that if From holds v, then To holds one of Allows[v].
type Arc struct {
	From, To Cell
	Allows   []puzzle.Set
}

var basic sync.Map // puzzle.Shape to *Layout

// Of returns the layout of p's rules.
func Of(p *puzzle.Puzzle) *Layout {
	if len(p.ExtraRules()) > 0 {
		return compile(p)
	}
	l, ok := basic.Load(p.Shape())
	if !ok {
		l, _ = basic.LoadOrStore(p.Shape(), compile(p))
	}
	return l.(*Layout)
}

func compile(p *puzzle.Puzzle) *Layout {
	shape, cells, rules := p.Shape(), len(p.Clues()), p.Rules()
	l := &Layout{
		Cells:      Cell(cells),
		MaxValue:   shape.MaxValue(),
		GroupsOf:   make([][]int, cells),
		SumsOf:     make([][]int, cells),
		ChoicesOf:  make([][]int, cells),
		DiagramsOf: make([][]int, cells),
		ArcsOf:     make([][]Arc, cells),
	}
	for _, rule := range rules {
		for _, distinct := range rule.Distinct {
			l.addGroup(rule.Name, distinct, shape)
		}
	}
	l.splitGroups()
	var sums []Sum
	for _, rule := range rules {
		for _, pairs := range rule.Pairs {
			l.addRelation(rule.Name, pairs, shape)
		}
		for _, a := range rule.Automata {
			l.addDiagram(rule.Name, a, shape)
		}
		for _, sum := range rule.Sums {
			weights := map[Cell]int64{}
			for _, t := range sum.Terms {
				weights[Cell(shape.Index(t.Cell))] += int64(t.Weight)
			}
			sums = append(sums, l.NewSum(rule.Name, weights, int64(sum.Total)))
		}
	}
	l.Given = len(sums)
	return l.With(append(sums, l.merged(sums)...))
}

// With returns a layout that has more sums, and shares all else with l.
func (l *Layout) With(sums []Sum) *Layout {
	more := *l
	more.Sums, more.SumsOf = slices.Concat(l.Sums, sums), slices.Clone(l.SumsOf)
	for i, sum := range sums {
		for _, t := range sum.Terms {
			more.SumsOf[t.Cell] = append(slices.Clip(more.SumsOf[t.Cell]), len(l.Sums)+i)
		}
	}
	return &more
}

// Seeing yields the other cells that are in one group with all the given ones.
// It may yield a cell twice.
func (l *Layout) Seeing(cells []Cell) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for _, g := range l.GroupsOf[cells[0]] {
			if slices.ContainsFunc(cells[1:], func(c Cell) bool { return !slices.Contains(l.GroupsOf[c], g) }) {
				continue
			}
			for _, c := range l.Groups[g].Cells {
				if !slices.Contains(cells, c) && !yield(c) {
					return
				}
			}
		}
	}
}

// Arranged reports whether the whole grid is one group under sums, as a magic
// square is.
func (l *Layout) Arranged() bool { return len(l.Sums) > 0 && l.isArranged() }

func (l *Layout) isArranged() bool {
	return len(l.Groups) > 0 && len(l.Groups[0].Cells) == int(l.Cells) && l.Full(&l.Groups[0])
}

// Full reports whether g holds every value.
func (l *Layout) Full(g *Group) bool { return len(g.Cells) == int(l.MaxValue) }

func (l *Layout) addGroup(rule string, distinct puzzle.Distinct, shape puzzle.Shape) {
	cells := make([]Cell, len(distinct))
	for i, c := range distinct {
		cells[i] = Cell(shape.Index(c))
		l.GroupsOf[cells[i]] = append(l.GroupsOf[cells[i]], len(l.Groups))
	}
	slices.Sort(cells)
	l.Groups = append(l.Groups, Group{Rule: rule, Cells: cells})
}

func (l *Layout) addRelation(rule string, pairs puzzle.Pairs, shape puzzle.Shape) {
	table := func() []puzzle.Set { return make([]puzzle.Set, l.MaxValue+1) }
	forward, backward, alone := table(), table(), table()
	for a := puzzle.Value(1); a <= l.MaxValue; a++ {
		for b := puzzle.Value(1); b <= l.MaxValue; b++ {
			if pairs.Holds(a, b) {
				forward[a], backward[b] = forward[a].With(b), backward[b].With(a)
			}
		}
		alone[a] = forward[a].Intersect(puzzle.SetOf(a))
	}
	if slices.Equal(forward, backward) {
		l.addChoice(rule, pairs, shape, forward)
	}
	relation := Relation{Rule: rule}
	for _, pair := range pairs.Cells {
		if a, b := Cell(shape.Index(pair[0])), Cell(shape.Index(pair[1])); a == b {
			relation.Arcs = append(relation.Arcs, Arc{a, a, alone})
		} else {
			relation.Arcs = append(relation.Arcs, Arc{a, b, forward}, Arc{b, a, backward})
		}
	}
	for _, arc := range relation.Arcs {
		l.ArcsOf[arc.From] = append(l.ArcsOf[arc.From], arc)
	}
	l.Relations = append(l.Relations, relation)
}
