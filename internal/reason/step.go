package reason

import (
	"slices"

	"satgrid/internal/facts"
)

// A Step places a value, or removes candidates. One that does neither shows that
// its facts cannot hold at all.
type Step struct {
	Places  []facts.Candidate // one at most
	Removes []facts.Candidate
	// Because has facts that force all that, of which none can go.
	Because []facts.Fact
	// Grounds are the facts that the proof uses. They are those of Because, unless it
	// would take many more cases to do without the others.
	Grounds []facts.Fact
	Proof   Proof

	sums sumsAtHand
}

// sumsAtHand are the implied sums for a step. Each counts only where the facts in force imply it.
type sumsAtHand struct {
	forProof []*facts.Constraint // those that it was found with, as more would only clutter its words
	all      []*facts.Constraint // these spare the solver some search
}

// sumsFor returns the implied sums for a step that was found with some constraints.
func (f *Finder) sumsFor(used ...*facts.Constraint) sumsAtHand {
	sums := sumsAtHand{all: f.sums}
	for _, c := range used {
		if c.Implied != nil && !slices.Contains(sums.forProof, c) {
			sums.forProof = append(sums.forProof, c)
		}
	}
	return sums
}

// Apply takes the step.
func (s *Step) Apply(pos *facts.Position) {
	for _, c := range s.Places {
		pos.Place(c)
	}
	for _, c := range s.Removes {
		pos.Remove(c)
	}
}

// IsContradiction reports whether the step shows that there is no solution.
func (s *Step) IsContradiction() bool { return len(s.Places) == 0 && len(s.Removes) == 0 }

// An assumption is the opposite of a conclusion.
type assumption struct {
	kind      assumptionKind
	candidate facts.Candidate
}

type assumptionKind uint8

const (
	assumeNothing assumptionKind = iota
	assumeTrue
	assumeFalse
)

func supposing(c facts.Candidate) assumption { return assumption{kind: assumeTrue, candidate: c} }

// assumptions returns what the step's facts must each refute.
func (s *Step) assumptions() []assumption {
	if s.IsContradiction() {
		return []assumption{{kind: assumeNothing}}
	}
	var all []assumption
	for _, c := range s.Places {
		all = append(all, assumption{kind: assumeFalse, candidate: c})
	}
	for _, c := range s.Removes {
		all = append(all, supposing(c))
	}
	return all
}

// CellsUsed returns the cells that a rule fills, and any others where the step's proof applies it.
func (s *Step) CellsUsed(rule *facts.Rule) []facts.Cell {
	cells := slices.Clone(rule.Fills)
	for _, c := range Constraints(s.Proof) {
		if c.Rule() == rule {
			cells = append(cells, c.Cells...)
		}
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}
