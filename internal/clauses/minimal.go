package clauses

import (
	"errors"
	"fmt"

	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// ErrNotMinimal is returned, wrapped, for a puzzle that has no minimal encoding.
var ErrNotMinimal = errors.New("the minimal encoding is for puzzles of distinct groups only")

// MinimalPlan returns the plan of Lynce and Ouaknine's minimal encoding. As theirs is
// pairwise at any size, so is cnf.Auto here.
func MinimalPlan(p *puzzle.Puzzle, encoding cnf.Encoding) (Plan, error) {
	for _, rule := range p.Rules() {
		if len(rule.Sums)+len(rule.Pairs)+len(rule.Automata) > 0 {
			return Plan{}, fmt.Errorf("%w, and %s says more", ErrNotMinimal, rule.Name)
		}
	}
	if encoding == cnf.Auto {
		encoding = cnf.Pairwise
	}
	return Plan{Puzzle: p, Layout: layout.Of(p), Encoding: encoding, Minimal: true}, nil
}
