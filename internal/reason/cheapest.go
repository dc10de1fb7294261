package reason

import (
	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// impliedEffort is what an implied sum counts for, however many facts it has. To
// add up cages is less work than to follow a chain through as many.
const impliedEffort = 2

// A chainSearch finds short chains. It runs a trial in the manner of Dijkstra's
// algorithm: each consequence has a basis, the premises that it rests on, and the
// one with the lightest basis is taken next.
type chainSearch struct {
	*trial
	bound    int
	agenda   [][]entry   // by the weight of the basis
	isListed []bool      // by premise: it is a constraint on the agenda
	bases    [][]premise // by link

	// The basis that is being put together is the end of store, from first on.
	store  []premise
	first  int
	weight int
	stamps []int // by premise; the present stamp marks those in the basis
	stamp  int
}

// An entry is a premise that has a consequence.
type entry struct {
	premise premise
	basis   []premise // nil for a constraint, whose cells may change again before its turn
	fails   bool
}

// cheapest returns chains that refute an assumption, if it finds any whose premises
// weigh no more than the bound. They are all equally light.
func (s *chainSearch) cheapest(a assumption, bound int) []Chain {
	s.prepare(bound)
	s.begin(a)
	s.schedule(nil, 0)
	for weight := range s.agenda {
		// The list grows while it is read.
		for i := 0; i < len(s.agenda[weight]); i++ {
			e := s.agenda[weight][i]
			if s.take(e, weight) {
				return s.chainsTo(e, s.agenda[weight][i+1:], weight)
			}
		}
	}
	return nil
}

// chainsTo traces a contradiction. If it is small enough to have a name, it also
// traces those among the next entries, as one of them may have a better.
func (s *chainSearch) chainsTo(first entry, next []entry, weight int) []Chain {
	chains := []Chain{s.chainTo(first.premise)}
	for _, e := range next {
		if e.fails && weight <= largestPattern {
			chains = append(chains, s.chainTo(e.premise))
		}
	}
	return chains
}

func (s *chainSearch) chainTo(failed premise) Chain {
	defer s.undo(s.mark())
	for i := range s.links {
		s.links[i].isUsed = false
		s.links[i].wanted = puzzle.Set{}
	}
	s.fail(failed)
	return Chain{Links: s.trace(mark{})}
}

// prepare empties the search for a new bound, and keeps its memory.
func (s *chainSearch) prepare(bound int) {
	s.bound = bound
	for cap(s.agenda) <= bound {
		s.agenda = append(s.agenda[:cap(s.agenda)], nil)
	}
	s.agenda = s.agenda[:bound+1]
	for i := range s.agenda {
		s.agenda[i] = s.agenda[i][:0]
	}
	for len(s.stamps) < len(s.inForce)+len(s.constraints) {
		s.stamps = append(s.stamps, 0)
		s.isListed = append(s.isListed, false)
	}
	clear(s.isListed)
	s.bases = s.bases[:0]
	s.store = s.store[:0]
}

// take draws the consequences of an entry, and reports whether it is a contradiction.
func (s *chainSearch) take(e entry, weight int) bool {
	if e.fails {
		return true
	}
	c := s.constraint(e.premise)
	if c == nil {
		s.placeLastOption(e.premise)
		s.schedule(e.basis, weight)
		return false
	}

	s.isListed[e.premise] = false
	effect := s.effect(c, facts.Quick)
	if effect.Fails {
		return true
	}
	if len(effect.Removals) == 0 || weight >= s.bound {
		return false
	}
	// This takes every change to the constraint's cells to matter. The trace is more exact.
	s.newBasis()
	s.include(e.premise)
	for _, cell := range c.Cells {
		s.includeCauses(facts.OfCell(cell))
	}
	if s.weight < s.bound {
		s.narrow(e.premise, effect.Removals)
		s.schedule(s.basis(), max(weight, s.weight))
	}
	return false
}

// schedule gives the latest links their basis, and puts what they have woken on the agenda.
func (s *chainSearch) schedule(basis []premise, weight int) {
	for len(s.bases) < len(s.links) {
		s.bases = append(s.bases, basis)
	}
	for _, p := range s.wokenChoices {
		s.scheduleChoice(p, weight)
	}
	for _, p := range s.wokenConstraints {
		least := weight + s.weightOf(p)
		if least <= s.bound && !s.isListed[p] {
			s.isListed[p] = true
			s.agenda[least] = append(s.agenda[least], entry{premise: p})
		}
	}
	s.forgetWoken()
}

// scheduleChoice puts a choice on the agenda if it has one option left, or none.
func (s *chainSearch) scheduleChoice(p premise, leastWeight int) {
	fails := s.options[p] == 0
	_, places := s.lastOption(p)
	if !fails && !places {
		return
	}
	choice := s.choice(p)
	s.newBasis()
	s.includeCauses(choice)
	comesWithRule := choice.Kind == facts.CellFilled && s.isFilledByLastLink(choice.Cell())
	if !comesWithRule {
		s.include(p)
	}
	// A placement takes one more premise to fail.
	weight := max(s.weight, leastWeight)
	if weight < s.bound || (fails && weight == s.bound) {
		s.agenda[weight] = append(s.agenda[weight], entry{premise: p, basis: s.basis(), fails: fails})
	}
}

// isFilledByLastLink reports whether a cell is in the rule that has just been applied.
func (s *chainSearch) isFilledByLastLink(cell facts.Cell) bool {
	if len(s.links) == 0 || s.links[len(s.links)-1].kind != Narrowed {
		return false
	}
	last := s.links[len(s.links)-1].premise
	for _, p := range s.constraintsOf[cell] {
		if p == last {
			return s.constraint(p).Fills
		}
	}
	return false
}

func (s *chainSearch) weightOf(p premise) int {
	if c := s.constraint(p); c != nil && c.Implied != nil {
		return impliedEffort
	}
	return 1
}

func (s *chainSearch) newBasis() {
	s.first = len(s.store)
	s.weight = 0
	s.stamp++
}

func (s *chainSearch) basis() []premise { return s.store[s.first:] }

func (s *chainSearch) include(p premise) {
	if s.stamps[p] != s.stamp {
		s.stamps[p] = s.stamp
		s.store = append(s.store, p)
		s.weight += s.weightOf(p)
	}
}

// includeCauses includes the bases of the links that have removed options of a choice.
func (s *chainSearch) includeCauses(choice facts.Fact) {
	var room [16]facts.Candidate // spares an allocation
	for _, option := range s.board.AppendOptions(room[:0], choice, s.start.Candidates) {
		if !s.candidates[option.Cell].Has(option.Value) {
			for _, p := range s.bases[*s.cause(option)] {
				s.include(p)
			}
		}
	}
}
