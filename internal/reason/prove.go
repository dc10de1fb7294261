package reason

import (
	"context"
	"slices"

	"satgrid/internal/facts"
)

// maxExtraCases keeps a proof to a length that somebody might still check.
const maxExtraCases = 24

// A prover works with the facts of one step at a time.
type prover struct {
	*trial
	lattices []lattice
}

// A reach says which conclusions a finished step has.
type reach uint8

const (
	onlyItsOwn    reach = iota
	allThatFollow       // by the same proof
)

// finish takes a step with one conclusion, and grounds that are enough for it. It
// returns the step with its proof, and with facts of which none can go.
func (p *prover) finish(ctx context.Context, pos *facts.Position, step Step, r reach) (Step, error) {
	if step.Proof == nil {
		step.Proof = p.prove(pos, step, maxExtraCases)
	}
	if r == allThatFollow {
		step.Removes = p.allRemovals(pos, step)
	}
	var err error
	step.Because, err = p.shrink(ctx, pos, step)
	if err != nil || len(step.Because) == len(step.Grounds) {
		return step, err
	}

	// Fewer facts can take a far longer argument, and then the first one is kept.
	fewer := step
	fewer.Grounds = step.Because
	if proved, ok := p.proveAll(pos, fewer, casesWorthFewerFacts(step.Proof)); ok {
		return proved, nil
	}
	if _, isSearched := step.Proof.(Searched); isSearched {
		return fewer, nil
	}
	return step, nil
}

// casesWorthFewerFacts returns how many extra cases a proof may have that takes the place of another.
func casesWorthFewerFacts(proof Proof) int {
	const few = 2
	switch proof.(type) {
	case Searched:
		return maxExtraCases
	case Chain:
		if len(Constraints(proof)) == 0 {
			return 2*extraCases(proof) + few
		}
	}
	return extraCases(proof)
}

// proveAll gives a step one new proof of all its conclusions, with at most so many extra cases.
func (p *prover) proveAll(pos *facts.Position, step Step, spareCases int) (Step, bool) {
	step.Proof = p.prove(pos, step, spareCases)
	if _, failed := step.Proof.(Searched); failed {
		return Step{}, false
	}
	if len(step.Removes) < 2 {
		return step, true
	}
	all := p.allRemovals(pos, step)
	isMissed := func(c facts.Candidate) bool { return !slices.Contains(all, c) }
	return step, !slices.ContainsFunc(step.Removes, isMissed)
}

// prove returns the plainest proof of a step's first conclusion.
func (p *prover) prove(pos *facts.Position, step Step, spareCases int) Proof {
	p.load(pos, step.Grounds, step.sums.forProof)
	a := step.assumptions()[0]
	if direct, ok := p.proveDirectly(a); ok {
		return direct
	}
	kind, isCrowd := crowdKind(p.board, p.lattices, step.Grounds)
	if isCrowd && a.kind == assumeTrue {
		crowd, ok := p.proveByCounting(kind, step.Grounds, a.candidate)
		// A skyscraper is a finned x-wing too, but it is known as a chain.
		isSkyscraper := len(crowd.Fins) > 0 && len(step.Grounds) == 2 && haveTwoOptions(pos, step.Grounds)
		if ok && !isSkyscraper {
			return crowd
		}
	}
	if chain, ok := p.refute(a, spareCases); ok {
		return chain
	}
	return Searched{}
}

// proveDirectly looks for one constraint that refutes an assumption.
func (p *prover) proveDirectly(a assumption) (Direct, bool) {
	for _, c := range p.constraints {
		effect := p.effect(c, facts.Thorough)
		switch {
		case a.kind == assumeNothing && effect.Fails:
			return Direct{Constraints: []*facts.Constraint{c}}, true
		case a.kind == assumeTrue && effect.From(a.candidate.Cell).Has(a.candidate.Value):
			return Direct{Constraints: p.spreading(c, a.candidate.Cell)}, true
		}
	}
	return Direct{}, false
}

// spreading returns a constraint that narrows a cell. If it only forbids, it also
// returns the others of its rule that narrow a cell from the same source, as all the
// knight's moves from a clue do.
func (p *prover) spreading(c *facts.Constraint, narrowed facts.Cell) []*facts.Constraint {
	all := []*facts.Constraint{c}
	if c.Fills || len(c.Cells) == 1 {
		return all
	}
	source := without(c.Cells, narrowed)
	for _, other := range c.Rule().Constraints {
		if other == c || other.Fills {
			continue
		}
		removals := p.effect(other, facts.Thorough).Removals
		if len(removals) == 1 && slices.Equal(without(other.Cells, removals[0].Cell), source) {
			all = append(all, other)
		}
	}
	return all
}

func without(cells []facts.Cell, cell facts.Cell) []facts.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c facts.Cell) bool { return c == cell })
}

// isShareable reports whether the words of a proof can serve for several
// removals. What a rule does in a longer chain depends too much on where that starts.
func isShareable(proof Proof) bool {
	switch proof := proof.(type) {
	case Direct, Crowd:
		return true
	case Chain:
		if len(proof.Cases) > 0 {
			return false
		}
		failsAtOnce := len(proof.Links) == 2
		return failsAtOnce || len(Constraints(proof)) == 0
	}
	return false
}

// allRemovals returns, in order, every candidate that the proof of a step's first removal removes.
func (p *prover) allRemovals(pos *facts.Position, step Step) []facts.Candidate {
	if len(step.Removes) == 0 {
		return nil
	}
	if !isShareable(step.Proof) {
		return step.Removes[:1]
	}
	p.load(pos, step.Grounds, step.sums.forProof)
	var all []facts.Candidate
	if direct, ok := step.Proof.(Direct); ok {
		for _, c := range direct.Constraints {
			all = append(all, p.lostBy(p.effect(c, facts.Thorough))...)
		}
	} else {
		all = slices.DeleteFunc(openCandidates(pos), func(c facts.Candidate) bool { return !p.alsoRemoves(step, c) })
	}
	all = append(all, step.Removes[0])
	slices.SortFunc(all, facts.Candidate.Compare)
	return slices.Compact(all)
}

// alsoRemoves reports whether a step's crowd or chain, word for word, removes a
// candidate. Its facts must be in force.
func (p *prover) alsoRemoves(step Step, c facts.Candidate) bool {
	switch proof := step.Proof.(type) {
	case Crowd:
		return p.fitsCrowd(proof, step.Grounds, c)
	case Chain:
		other, ok := p.refute(supposing(c), 0)
		return ok && slices.Equal(other.Links[1:], proof.Links[1:])
	}
	return false
}

// openCandidates returns, in order, the candidates of the cells that are not placed.
func openCandidates(pos *facts.Position) []facts.Candidate {
	var all []facts.Candidate
	for c := range pos.Board.Cells() {
		if pos.IsOpen(c) {
			all = pos.Board.AppendOptions(all, facts.OfCell(c), pos.Candidates)
		}
	}
	return all
}
