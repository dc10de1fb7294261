package search

import (
	"context"
	"fmt"

	"satgrid/cnf"
	"satgrid/decode"
	"satgrid/encode"
	"satgrid/puzzle"
	"satgrid/sat"
)

// An oracle is a solver that holds the formula of some earlier candidates.
type oracle struct {
	solver sat.Solver
	vars   *encode.Variables
}

// A preferrer can be told which literals to decide, as gophersat can.
type preferrer interface{ Prefer([]cnf.Lit) }

// reusePercent is how much of a formula must still be open for it to be kept.
const reusePercent = 30

// ask puts the present candidates to the solver as unit assumptions.
func (s *Space) ask(ctx context.Context) (puzzle.Grid, error) {
	if s.oracle == nil || s.deduces && !s.loaded() {
		if err := s.encode(ctx); err != nil {
			return nil, err
		}
	}
	start := s.now()
	result, err := s.oracle.solver.Solve(ctx, s.assumptions()...)
	s.charge(solveTime, start)
	if stats := s.opts.Stats; stats != nil {
		stats.Calls++
		stats.Conflicts += result.Conflicts
		if result.Uncounted {
			stats.Uncounted++
		}
	}
	if err != nil || !result.Satisfiable {
		return nil, err
	}
	defer s.charge(decodeTime, s.now())
	grid, err := decode.Model(s.puzzle, s.oracle.vars, result.Model)
	if err != nil {
		return nil, errUnsound(err)
	}
	return grid, nil
}

func (s *Space) encode(ctx context.Context) error {
	defer s.charge(encodeTime, s.now())
	s.oracle = nil // let the old formula go before the new one is built
	formula, vars, err := s.plan().Formula(ctx)
	if err != nil {
		return err
	}
	if stats := s.opts.Stats; stats != nil {
		stats.Formulas++
		stats.Variables += formula.Vars()
		stats.Clauses += formula.Len()
	}
	solver := s.opts.Solver.Load(formula)
	if p, ok := solver.(preferrer); ok && s.steers(vars.Len()) {
		p.Prefer(vars.Guesses())
	}
	s.oracle = &oracle{solver, (*encode.Variables)(vars)}
	return nil
}

// loaded reports whether the solver's formula covers the candidates, and closely
// enough to be worth keeping. What it has learned is lost with it, but gophersat
// carries every assumed literal along in the clauses that it learns.
func (s *Space) loaded() bool {
	if s.oracle == nil {
		return false
	}
	for c, values := range s.Candidates() {
		if !values.Minus(s.oracle.vars.Values(c)).Empty() {
			return false
		}
	}
	return openCandidates(s.Candidates())*100 >= s.oracle.vars.Len()*reusePercent
}

func openCandidates(candidates []puzzle.Set) (open int) {
	for _, values := range candidates {
		if n := values.Len(); n > 1 {
			open += n
		}
	}
	return open
}

// assumptions says what the candidates add to the formula.
func (s *Space) assumptions() (lits []cnf.Lit) {
	vars := s.oracle.vars
	var given []puzzle.Set
	if !s.deduces {
		given = s.puzzle.Candidates()
	}
	for c, values := range s.Candidates() {
		switch {
		case values == vars.Values(c) || given != nil && values == given[c]:
		case values.Len() == 1:
			lits = append(lits, vars.Lit(c, values.Min()))
		default:
			for v := range vars.Values(c).Minus(values).All() {
				lits = append(lits, vars.Lit(c, v).Not())
			}
		}
	}
	return lits
}

func errUnsound(err error) error {
	return fmt.Errorf("internal error, a wrong grid was caught: %w", err)
}
