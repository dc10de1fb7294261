package layout

import (
	"slices"

	"satgrid/puzzle"
)

// A Relation is a puzzle.Pairs with its function written as a table.
type Relation struct {
	Rule string
	Arcs []Arc // both directions of each pair
}

// An Arc says that if From holds v, then To holds one of Allows[v].
type Arc struct {
	From, To Cell
	Allows   []puzzle.Set
}

func (l *Layout) addRelation(rule string, pairs puzzle.Pairs) {
	forward := make([]puzzle.Set, l.MaxValue+1)
	backward := make([]puzzle.Set, l.MaxValue+1)
	withItself := make([]puzzle.Set, l.MaxValue+1)
	for a := puzzle.Value(1); a <= l.MaxValue; a++ {
		for b := puzzle.Value(1); b <= l.MaxValue; b++ {
			if pairs.Holds(a, b) {
				forward[a] = forward[a].With(b)
				backward[b] = backward[b].With(a)
			}
		}
		withItself[a] = forward[a].Intersect(puzzle.SetOf(a))
	}
	symmetric := slices.Equal(forward, backward)
	if symmetric {
		l.addChoice(rule, pairs, forward)
	}

	var arcs []Arc
	for _, pair := range pairs.Cells {
		a, b := l.cell(pair[0]), l.cell(pair[1])
		if a == b {
			arcs = append(arcs, Arc{From: a, To: a, Allows: withItself})
			continue
		}
		arcs = append(arcs, Arc{From: a, To: b, Allows: forward})
		arcs = append(arcs, Arc{From: b, To: a, Allows: backward})
	}
	for _, arc := range arcs {
		l.ArcsOf[arc.From] = append(l.ArcsOf[arc.From], arc)
	}
	l.Relations = append(l.Relations, Relation{Rule: rule, Arcs: arcs})
}
