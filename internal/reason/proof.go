package reason

import (
	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// A Proof shows how a step follows from its facts. It is one of the types below.
type Proof interface{ isProof() }

// Evident is the proof of a step without facts: the clues alone rule a candidate
// out, or clash.
type Evident struct{}

// Single is the proof of a choice that has one option.
type Single struct{}

// Direct is the proof that a rule, or an implied sum, gives by itself. It has
// several constraints if a rule that only forbids spreads from one place.
type Direct struct{ Constraints []*facts.Constraint }

// A Crowd is the proof by counting. Its k facts each need a different cover: a
// digit for each cell, a cell for each digit, or a column for each row. As they
// have only k covers between them, nothing else can use one.
type Crowd struct {
	Kind CrowdKind
	// Covers are digits, or else places along the facts' houses, from 1.
	Covers puzzle.Set
	// Fins are a fish's options outside its covers. Whatever it removes sees them all.
	Fins []facts.Candidate
}

// A CrowdKind says what the facts of a crowd have in common.
type CrowdKind uint8

const (
	Naked  CrowdKind = iota // cells of one group
	Hidden                  // digits of one house
	Fish                    // one digit in parallel lines
)

// A Chain is the proof by contradiction. Its last link fails, unless it has cases.
type Chain struct {
	Links []Link
	// Cases has a chain for each option that the choice Split has after the links.
	Split facts.Fact
	Cases []Chain
}

// A Link is one thing that is assumed, or that follows from the links before it.
type Link struct {
	Kind LinkKind
	// Constraint is what it follows from. If that is nil, Choice is.
	Constraint *facts.Constraint
	Choice     facts.Fact

	Cell   facts.Cell
	Values puzzle.Set
}

// A LinkKind says what a link says of its cell and values.
type LinkKind uint8

const (
	Supposed LinkKind = iota // the cell holds the value, by assumption
	Denied                   // it does not, by assumption
	Placed                   // it holds the value, the last option of a choice
	Narrowed                 // it holds none of the values, by a constraint
	Failed                   // a choice has no option, or a constraint cannot hold
)

// Searched stands for a proof with too many cases to print.
type Searched struct{}

func (Evident) isProof()  {}
func (Single) isProof()   {}
func (Direct) isProof()   {}
func (Crowd) isProof()    {}
func (Chain) isProof()    {}
func (Searched) isProof() {}

// Candidate returns the cell and value of a link that has one value.
func (l Link) Candidate() facts.Candidate {
	return facts.Candidate{Cell: l.Cell, Value: l.Values.Min()}
}

// AllLinks returns the links of c and of all its cases.
func (c Chain) AllLinks() []Link {
	links := append([]Link(nil), c.Links...)
	for _, sub := range c.Cases {
		links = append(links, sub.AllLinks()...)
	}
	return links
}

// Constraints returns those that a proof uses, as often as it does.
func Constraints(proof Proof) []*facts.Constraint {
	switch proof := proof.(type) {
	case Direct:
		return proof.Constraints
	case Chain:
		var used []*facts.Constraint
		for _, link := range proof.AllLinks() {
			if link.Constraint != nil {
				used = append(used, link.Constraint)
			}
		}
		return used
	}
	return nil
}

// extraCases returns how many more contradictions a proof has than a chain without cases.
func extraCases(proof Proof) int {
	chain, _ := proof.(Chain)
	extra := max(len(chain.Cases)-1, 0)
	for _, sub := range chain.Cases {
		extra += extraCases(sub)
	}
	return extra
}
