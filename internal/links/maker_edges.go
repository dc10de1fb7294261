package links

import (
	"fmt"
	"maps"
	"slices"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These read the constraints of Sudoku Maker on edges: dots, X and V. An edge is
// two side neighbours, in reading order. Each such constraint has clues, which
// become rule lines at once, and may have negative values, which are kept for
// maker_negatives.go.

// A measure is a way to make one number of two digits.
type measure int

const (
	byDifference measure = iota
	byRatio
	bySum
)

// A relation is something that two digits may have, such as a difference of 1.
type relation struct {
	measure measure
	value   int
}

// These are the relations that need no number in a rule line.
var (
	consecutive = relation{measure: byDifference, value: rules.UsualDifference}
	double      = relation{measure: byRatio, value: rules.UsualRatio}
	sumOfTen    = relation{measure: bySum, value: 10}
	sumOfFive   = relation{measure: bySum, value: 5}
)

// absentFrom returns the condition that the cells of an edge do not have the relation.
func (r relation) absentFrom(edge geometry.Pair) string {
	a, b := edge[0], edge[1]
	switch r.measure {
	case byDifference:
		return fmt.Sprintf("abs(%v - %v) != %d", a, b, r.value)
	case byRatio:
		return fmt.Sprintf("%v != %d*%v && %[3]v != %[2]d*%[1]v", a, r.value, b)
	}
	return fmt.Sprintf("%v + %v != %d", a, b, r.value)
}

// lineStart returns the rule line of a clue with this relation, without its cells.
func (r relation) lineStart() string {
	switch r {
	case consecutive:
		return "white"
	case double:
		return "black"
	case sumOfTen:
		return "x"
	case sumOfFive:
		return "v"
	}
	switch r.measure {
	case byDifference:
		return fmt.Sprintf("white %d", r.value)
	case byRatio:
		return fmt.Sprintf("black %d", r.value)
	}
	return fmt.Sprintf("sum %d", r.value)
}

type makerEdges struct {
	Clues    []edgeClue
	Negative []number // the values that are forbidden on the edges without one of Clues

	// Unless these are false, a dot lifts the bans of the other colour from its edge.
	OverrideNegativeRatios      *bool
	OverrideNegativeDifferences *bool
}

type edgeClue struct {
	Edge  int
	Value *number // nil for a dot with the usual number
}

// onEdges returns the reader of the constraints that have a measure.
func onEdges(by measure) constraintReader {
	return withFields(func(m *maker, c makerEdges) {
		marked := map[geometry.Pair]bool{}
		for _, clue := range c.Clues {
			edge := m.edge(clue.Edge)
			m.addEdgeClue(edge, by, clue.Value)
			marked[edge] = true
		}
		switch {
		case by == byDifference && trueIfAbsent(c.OverrideNegativeRatios):
			maps.Copy(m.edges.lifted[byRatio], marked)
		case by == byRatio && trueIfAbsent(c.OverrideNegativeDifferences):
			maps.Copy(m.edges.lifted[byDifference], marked)
		}
		for _, value := range c.Negative {
			m.addBan(ban{relation: relation{measure: by, value: int(value)}, except: marked})
		}
	})
}

func trueIfAbsent(setting *bool) bool {
	return setting == nil || *setting
}

func (m *maker) addEdgeClue(edge geometry.Pair, by measure, value *number) {
	var r relation
	switch {
	case value != nil:
		r = relation{measure: by, value: int(*value)}
	case by == byDifference:
		r = consecutive
	case by == byRatio:
		r = double
	default:
		m.refuse(fmt.Errorf("the clue between %v and %v has no value", edge[0], edge[1]))
		return
	}
	m.add(r.lineStart(), edge[:])
	if !slices.Contains(m.edges.clues[edge], r) {
		m.edges.clues[edge] = append(m.edges.clues[edge], r)
	}
}

// edge returns the edge that has a number. Each row numbers first the edges to
// the left of its cells, and then those below them.
func (m *maker) edge(n int) geometry.Pair {
	cols := m.Shape.Cols()
	edgesPerRow := 2 * cols
	c := puzzle.Cell{Row: n / edgesPerRow, Col: n % cols}
	edge := geometry.Pair{geometry.Left.From(c), c}
	if isBelow := n%edgesPerRow >= cols; isBelow {
		edge = geometry.Pair{c, geometry.Down.From(c)}
	}
	insideGrid := m.Shape.Contains(edge[0]) && m.Shape.Contains(edge[1])
	if n < 0 || !insideGrid {
		m.refuse(fmt.Errorf("edge %d is not between two cells", n))
	}
	return edge
}
