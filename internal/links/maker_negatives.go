package links

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
)

// Sudoku Maker's negative constraints are finer than "nonconsecutive", "negative
// black" and "negative xv": each has its own values and its own exceptions. So
// they are worked out edge by edge, once all the constraints are read.

// maxBans bounds that work.
const maxBans = 64

// A ban forbids a relation on every edge, with exceptions.
type ban struct {
	relation relation
	except   map[geometry.Pair]bool // the edges that have a clue of the ban's own constraint
	// exceptWhiteDots is for Sudoku Maker's nonconsecutive, which has no clues of
	// its own and gives way to any white dot.
	exceptWhiteDots bool
}

// edgeRules is what all the constraints say of edges.
type edgeRules struct {
	clues map[geometry.Pair][]relation
	bans  []ban
	// lifted has, for each measure, the edges where a dot of the other colour
	// lifts all of its bans.
	lifted map[measure]map[geometry.Pair]bool
}

func newEdgeRules() edgeRules {
	return edgeRules{
		clues:  map[geometry.Pair][]relation{},
		lifted: map[measure]map[geometry.Pair]bool{byDifference: {}, byRatio: {}},
	}
}

func (m *maker) readNonconsecutive(constraint) {
	m.addBan(ban{relation: consecutive, exceptWhiteDots: true})
}

func (m *maker) addBan(b ban) {
	m.edges.bans = append(m.edges.bans, b)
	if len(m.edges.bans) > maxBans {
		m.refuse(fmt.Errorf("the negative constraints are past the limit of %d", maxBans))
	}
}

func (e edgeRules) hasClue(edge geometry.Pair, by measure) bool {
	return slices.ContainsFunc(e.clues[edge], func(r relation) bool { return r.measure == by })
}

func (e edgeRules) hasDot(edge geometry.Pair) bool {
	return e.hasClue(edge, byDifference) || e.hasClue(edge, byRatio)
}

func (e edgeRules) hasXOrV(edge geometry.Pair) bool {
	return slices.Contains(e.clues[edge], sumOfTen) || slices.Contains(e.clues[edge], sumOfFive)
}

// forbids reports whether some ban on a relation is in force at an edge.
func (e edgeRules) forbids(edge geometry.Pair, r relation) bool {
	if e.lifted[r.measure][edge] {
		return false
	}
	if r == consecutive && slices.Contains(e.clues[edge], consecutive) {
		return false // whichever constraint has the ban
	}
	for _, b := range e.bans {
		if b.relation != r || b.except[edge] {
			continue
		}
		if b.exceptWhiteDots && e.hasClue(edge, byDifference) {
			continue
		}
		return true
	}
	return false
}

// A negativeLine is a rule line that forbids some relations on every edge that is not exempt.
type negativeLine struct {
	text      string
	relations []relation
	exempt    func(edge geometry.Pair) bool
}

// negativeLines returns what each negative variant would mean beside these clues.
func (e edgeRules) negativeLines() []negativeLine {
	return []negativeLine{
		{text: "nonconsecutive", relations: []relation{consecutive}, exempt: e.hasDot},
		{text: "negative black", relations: e.ratios(), exempt: e.hasDot},
		{text: "negative xv", relations: []relation{sumOfFive, sumOfTen}, exempt: e.hasXOrV},
	}
}

// ratios returns those that the black dots use, or the usual one if there is no dot.
func (e edgeRules) ratios() []relation {
	var used []relation
	seen := map[relation]bool{}
	for _, relations := range e.clues {
		for _, r := range relations {
			if r.measure == byRatio && !seen[r] {
				seen[r] = true
				used = append(used, r)
			}
		}
	}
	if len(used) == 0 {
		return []relation{double}
	}
	return used
}

// agreeWith reports whether the bans forbid each relation of a line on just the
// edges where the line does.
func (e edgeRules) agreeWith(line negativeLine, edges []geometry.Pair) bool {
	for _, r := range line.relations {
		if !slices.ContainsFunc(e.bans, func(b ban) bool { return b.relation == r }) {
			return false
		}
		for _, edge := range edges {
			lineForbids := !line.exempt(edge)
			if e.forbids(edge, r) != lineForbids {
				return false
			}
		}
	}
	return true
}

// addNegatives adds the rule lines of all the bans. It uses a negative variant
// where that means just the same, and "require" for the rest.
func (m *maker) addNegatives() {
	if len(m.edges.bans) == 0 {
		return
	}
	written := map[relation]bool{}
	edges := geometry.PairsApart(m.Shape, geometry.SideMoves)
	for _, line := range m.edges.negativeLines() {
		if !m.edges.agreeWith(line, edges) {
			continue
		}
		m.addLine(line.text)
		for _, r := range line.relations {
			written[r] = true
		}
	}
	for _, b := range m.edges.bans {
		if written[b.relation] || m.err != nil {
			continue
		}
		m.forbid(b.relation, geometry.Right)
		m.forbid(b.relation, geometry.Down)
		written[b.relation] = true
	}
}

// forbid rules a relation out between cells that are a step apart, wherever a ban on it is in force.
func (m *maker) forbid(r relation, step geometry.Move) {
	edges := geometry.PairsApart(m.Shape, []geometry.Move{step})
	var banned []geometry.Pair
	for _, edge := range edges {
		if m.edges.forbids(edge, r) {
			banned = append(banned, edge)
		}
	}
	if len(banned) > 0 && len(banned) == len(edges) {
		m.addLine("everywhere require " + r.absentFrom(banned[0]))
		return
	}
	line := m.newRequirement()
	for _, edge := range banned {
		line.add(r.absentFrom(edge))
	}
	line.end()
}
