package links

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These are the constraints of Sudoku Maker between side neighbours. Its negative
// constraints are finer than the rule words, so they are worked out edge by edge.

// maxBans bounds that work.
const maxBans = 64

type measure int

const (
	byDifference measure = iota
	byRatio
	bySum
)

// A tie is something that two values may have, such as a difference of 1.
type tie struct {
	measure measure
	value   int
}

var consecutive = tie{byDifference, 1}

func (t tie) holds(a, b puzzle.Value) bool {
	switch t.measure {
	case byDifference:
		return rules.Gap(a, b) == t.value
	case byRatio:
		return rules.InRatio(a, b, t.value)
	}
	return int(a+b) == t.value
}

// start returns the rule line of a clue, without its cells.
func (t tie) start() string {
	usual := map[tie]string{consecutive: "white", {byRatio, rules.UsualRatio}: "black", {bySum, 10}: "x", {bySum, 5}: "v"}
	return cmp.Or(usual[t], fmt.Sprint([]string{"white", "black", "sum"}[t.measure], " ", t.value))
}

// A ban forbids a tie on the edges that its constraint does not mark.
type ban struct {
	tie
	marked map[geometry.Pair]bool // nil for nonconsecutive, which any white dot lifts
}

type edgeRules struct {
	bans   []ban
	clues  map[geometry.Pair][]tie
	lifted map[measure]map[geometry.Pair]bool // by a dot of the other colour
}

type makerEdges struct {
	Clues []struct {
		Edge  int
		Value *listedNumber
	}
	Negative                                            []listedNumber
	OverrideNegativeRatios, OverrideNegativeDifferences *bool
}

func (m *maker) readNonconsecutive(constraint) { m.addBan(ban{tie: consecutive}) }

func (m *maker) addBan(b ban) {
	if m.edges.bans = append(m.edges.bans, b); len(m.edges.bans) > maxBans {
		m.refuse(fmt.Errorf("the negative constraints are past the limit of %d", maxBans))
	}
}

func onEdges(by measure) func(*maker, constraint) {
	return fields(func(m *maker, c makerEdges) {
		other, overrides, usual := byRatio, c.OverrideNegativeRatios, 1
		if by == byRatio {
			other, overrides, usual = byDifference, c.OverrideNegativeDifferences, rules.UsualRatio
		}
		marked := map[geometry.Pair]bool{}
		for _, clue := range c.Clues {
			edge, t := m.edge(clue.Edge), tie{by, usual}
			if clue.Value != nil {
				t.value = int(*clue.Value)
			} else if by == bySum {
				m.refuse(fmt.Errorf("the clue between %v and %v has no value", edge[0], edge[1]))
			}
			m.add(t.start(), edge[:])
			marked[edge] = true
			if !slices.Contains(m.edges.clues[edge], t) {
				m.edges.clues[edge] = append(m.edges.clues[edge], t)
			}
		}
		if by != bySum && (overrides == nil || *overrides) {
			maps.Copy(m.edges.lifted[other], marked)
		}
		for _, value := range c.Negative {
			m.addBan(ban{tie{by, int(value)}, marked})
		}
	})
}

func newEdgeRules() edgeRules {
	return edgeRules{clues: map[geometry.Pair][]tie{}, lifted: map[measure]map[geometry.Pair]bool{byDifference: {}, byRatio: {}}}
}

// edge returns the cells on both sides of an edge, in reading order. Each row
// numbers the edges left of its cells, and then those below them.
func (m *maker) edge(n int) geometry.Pair {
	size := m.Shape.Size
	c := puzzle.Cell{Row: n / (2 * size), Col: n % size}
	edge := geometry.Pair{geometry.Move{Down: 0, Right: -1}.From(c), c}
	if n/size%2 == 1 {
		edge = geometry.Pair{c, geometry.Move{Down: 1, Right: 0}.From(c)}
	}
	if n < 0 || !m.Shape.Contains(edge[0]) || !m.Shape.Contains(edge[1]) {
		m.refuse(fmt.Errorf("edge %d is not between two cells", n))
	}
	return edge
}

func (e edgeRules) has(edge geometry.Pair, by measure) bool {
	return slices.ContainsFunc(e.clues[edge], func(t tie) bool { return t.measure == by })
}

func (e edgeRules) forbids(edge geometry.Pair, t tie) bool {
	if e.lifted[t.measure][edge] {
		return false
	}
	return slices.ContainsFunc(e.bans, func(b ban) bool {
		if b.tie == t && b.marked == nil {
			return !e.has(edge, byDifference)
		}
		return b.tie == t && !b.marked[edge]
	})
}

// ratios returns those that "negative black" would forbid.
func (e edgeRules) ratios() []tie {
	used := map[tie]bool{}
	for _, ties := range e.clues {
		for _, t := range ties {
			if t.measure == byRatio {
				used[t] = true
			}
		}
	}
	if len(used) == 0 {
		return []tie{{byRatio, rules.UsualRatio}}
	}
	return slices.Collect(maps.Keys(used))
}

// addNegatives uses a rule word where it means just the same, and else a pattern
// for each edge.
func (m *maker) addNegatives() {
	e := m.edges
	if e.bans == nil {
		return
	}
	sides := geometry.PairsApart(m.Shape, geometry.SideMoves)
	left := map[tie]bool{}
	for _, b := range e.bans {
		left[b.tie] = true
	}
	xv := []tie{{bySum, 5}, {bySum, 10}}
	dotted := func(edge geometry.Pair) bool { return e.has(edge, byDifference) || e.has(edge, byRatio) }
	lettered := func(edge geometry.Pair) bool {
		return slices.Contains(e.clues[edge], xv[0]) || slices.Contains(e.clues[edge], xv[1])
	}
	try := func(word string, ties []tie, exempt func(geometry.Pair) bool) {
		for _, t := range ties {
			if !left[t] || slices.ContainsFunc(sides, func(edge geometry.Pair) bool { return e.forbids(edge, t) == exempt(edge) }) {
				return
			}
		}
		m.addLine(word)
		for _, t := range ties {
			delete(left, t)
		}
	}
	try("nonconsecutive", []tie{consecutive}, dotted)
	try("negative black", e.ratios(), dotted)
	try("negative xv", xv, lettered)
	for i := 0; i < len(sides) && m.err == nil; i++ {
		var ties []tie
		for t := range left {
			if e.forbids(sides[i], t) {
				ties = append(ties, t)
			}
		}
		if ties != nil {
			m.addPattern(m.patternWithout(ties), sides[i][:])
		}
	}
}

// patternWithout matches two digits that have none of the ties.
func (m *maker) patternWithout(ties []tie) string {
	var ways []string
	for a := range puzzle.Between(1, m.Shape.MaxValue()).All() {
		tied := m.digitsWhere(func(b puzzle.Value) bool {
			return slices.ContainsFunc(ties, func(t tie) bool { return t.holds(a, b) })
		})
		// Neighbours differ anyway, and so the class is never empty.
		ways = append(ways, fmt.Sprintf("%d[^%s]", a, digitsOf(tied.With(a))))
	}
	return strings.Join(ways, "|")
}
