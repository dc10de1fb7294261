package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// maxCrowd is the size of a quad or a jellyfish. On a 9x9 grid, each larger crowd
// leaves a smaller one that does as much.
const maxCrowd = 4

// A lattice is parallel houses in which the first cells all share a group, and so
// do the second cells, and so on: the rows of a grid, or its columns.
type lattice []int

func findLattices(b *facts.Board) []lattice {
	var lattices []lattice
	for i, g := range b.Groups {
		if !g.IsHouse || (g.Form != facts.Row && g.Form != facts.Column) {
			continue
		}
		joined := slices.IndexFunc(lattices, func(l lattice) bool { return linesUp(b, &b.Groups[l[0]], &g) })
		if joined < 0 {
			lattices = append(lattices, lattice{i})
		} else {
			lattices[joined] = append(lattices[joined], i)
		}
	}
	return lattices
}

// linesUp reports whether two houses are parallel lines of one grid, with any void cells in the same places.
func linesUp(b *facts.Board, g, other *facts.Group) bool {
	areAcross := func(x, y facts.Cell) bool { return crosses(b, g.Form, x, y) }
	return g.Form == other.Form && g.Grid == other.Grid && slices.EqualFunc(g.Cells, other.Cells, areAcross)
}

// covers returns the covers that the options of a choice use; see Crowd.
func covers(b *facts.Board, choice facts.Fact, candidates []puzzle.Set) puzzle.Set {
	if choice.Kind == facts.CellFilled {
		return candidates[choice.Cell()]
	}
	var places puzzle.Set
	for i, c := range b.Groups[choice.Index].Cells {
		if candidates[c].Has(choice.Value) {
			places = places.With(puzzle.Value(i + 1))
		}
	}
	return places
}

// A crowdSearch looks for k choices that have fewer than k covers, once a candidate is supposed.
type crowdSearch struct {
	*trial
	lattices []lattice

	size    int
	members []member // the choices that are narrow enough
	chosen  []facts.Fact
}

type member struct {
	choice facts.Fact
	covers puzzle.Set
}

// crowds returns sets of so many facts that refute a candidate by counting.
func (s *crowdSearch) crowds(target facts.Candidate, size int) [][]facts.Fact {
	s.begin(supposing(target))
	s.size = size
	var found [][]facts.Fact
	search := func() {
		s.chosen = s.chosen[:0]
		if s.extend(s.members, puzzle.Set{}) {
			found = append(found, facts.Sorted(slices.Clone(s.chosen)))
		}
		s.members = s.members[:0]
	}

	for _, g := range s.board.GroupsOf[target.Cell] {
		for _, c := range s.board.Groups[g].Cells {
			if s.placedBy[c] == notPlaced {
				s.consider(premise(c))
			}
		}
		search()
	}
	for _, house := range s.board.HousesOf[target.Cell] {
		for v := range s.board.Values.Without(target.Value).All() {
			s.consider(s.houseChoice(house, v))
		}
		search()
	}
	for _, lines := range s.lattices {
		for _, line := range lines {
			if !slices.Contains(s.board.HousesOf[target.Cell], line) {
				s.consider(s.houseChoice(line, target.Value))
			}
		}
		search()
	}
	return found
}

func (s *crowdSearch) consider(p premise) {
	if s.inForce[p] && int(s.options[p]) < s.size {
		choice := s.choice(p)
		s.members = append(s.members, member{choice: choice, covers: covers(s.board, choice, s.candidates)})
	}
}

// extend completes the chosen facts, which use some covers, from the rest.
func (s *crowdSearch) extend(rest []member, used puzzle.Set) bool {
	needed := s.size - len(s.chosen)
	if needed == 0 {
		return true
	}
	for i := 0; i+needed <= len(rest); i++ {
		together := used.Union(rest[i].covers)
		if together.Len() >= s.size {
			continue
		}
		s.chosen = append(s.chosen, rest[i].choice)
		if s.extend(rest[i+1:], together) {
			return true
		}
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
	return false
}

// crowdKind returns what some facts have in common, if each needs a cover of its own.
func crowdKind(b *facts.Board, lattices []lattice, list []facts.Fact) (CrowdKind, bool) {
	if len(list) < 2 || len(list) > maxCrowd {
		return 0, false
	}
	all := func(holds func(facts.Fact) bool) bool {
		return !slices.ContainsFunc(list, func(f facts.Fact) bool { return !holds(f) })
	}
	first := list[0]
	if facts.Count(list, facts.CellFilled) == len(list) {
		return Naked, b.CommonGroup(cellsOfFacts(list)) != nil
	}
	if facts.Count(list, facts.HouseHas) < len(list) {
		return 0, false
	}
	if all(func(f facts.Fact) bool { return f.Index == first.Index }) {
		return Hidden, true
	}
	return Fish, slices.ContainsFunc(lattices, func(lines lattice) bool {
		return all(func(f facts.Fact) bool { return f.Value == first.Value && slices.Contains(lines, f.Index) })
	})
}

func cellsOfFacts(list []facts.Fact) []facts.Cell {
	var cells []facts.Cell
	for _, f := range list {
		if f.Kind == facts.CellFilled {
			cells = append(cells, f.Cell())
		}
	}
	return cells
}

// coversLeft returns the covers of some choices, once a candidate is supposed. It
// returns false unless they are too few, and the candidate is none of the options.
func (t *trial) coversLeft(list []facts.Fact, target facts.Candidate) (puzzle.Set, bool) {
	t.begin(supposing(target))
	var left puzzle.Set
	for _, choice := range list {
		left = left.Union(covers(t.board, choice, t.candidates))
	}
	if left.Len() >= len(list) {
		return left, false
	}
	offersTarget := func(choice facts.Fact) bool { return slices.Contains(t.start.Options(choice), target) }
	return left, !slices.ContainsFunc(list, offersTarget)
}

// proveByCounting returns the crowd that some facts make against a candidate, if they do.
func (t *trial) proveByCounting(kind CrowdKind, list []facts.Fact, target facts.Candidate) (Crowd, bool) {
	left, tooFew := t.coversLeft(list, target)
	if !tooFew {
		return Crowd{}, false
	}
	crowd := Crowd{Kind: kind}
	for _, choice := range list {
		crowd.Covers = crowd.Covers.Union(covers(t.board, choice, t.start.Candidates))
	}
	if crowd.Covers.Len() == len(list) {
		return crowd, true
	}
	if kind != Fish {
		return Crowd{}, false
	}

	// The fish has the covers that are left, and the line through the target.
	line := &t.board.Groups[list[0].Index]
	crowd.Covers = left
	for i, c := range line.Cells {
		if crosses(t.board, line.Form, c, target.Cell) {
			crowd.Covers = crowd.Covers.With(puzzle.Value(i + 1))
		}
	}
	for _, choice := range list {
		for place := range covers(t.board, choice, t.start.Candidates).Minus(crowd.Covers).All() {
			fin := t.board.Groups[choice.Index].Cells[place-1]
			crowd.Fins = append(crowd.Fins, facts.Candidate{Cell: fin, Value: choice.Value})
		}
	}
	return crowd, crowd.Covers.Len() == len(list) && t.fitsCrowd(crowd, list, target)
}

// fitsCrowd reports whether a crowd removes a candidate, for the reason that its words will give.
func (t *trial) fitsCrowd(crowd Crowd, list []facts.Fact, target facts.Candidate) bool {
	left, tooFew := t.coversLeft(list, target)
	return tooFew && left.Minus(crowd.Covers).Empty()
}

// crosses reports whether two cells are in one line that runs across lines of the given form.
func crosses(b *facts.Board, form facts.Form, x, y facts.Cell) bool {
	first, second := b.Shape.Cell(int(x)), b.Shape.Cell(int(y))
	if form == facts.Row {
		return first.Col == second.Col
	}
	return first.Row == second.Row
}
