package search

import (
	"context"
	"errors"
	"fmt"

	"satgrid/cnf"
	"satgrid/decode"
	"satgrid/encode"
	"satgrid/puzzle"
	"satgrid/sat"
)

const (
	// reusePercent is how much of a formula must still be open for it to be kept.
	reusePercent = 30
	// fewValues is the most with which it pays to steer the solver, and to cut a
	// question into cubes. Among more, one cell tells too little.
	fewValues = 16
)

// A solver is a SAT solver with the formula of some earlier candidates. The zero
// solver has none.
type solver struct {
	sat  sat.Solver
	vars *encode.Variables
}

func (s *solver) loaded() bool { return s.sat != nil }
func (s *solver) unload()      { *s = solver{} }

func (s *solver) block(g puzzle.Grid) {
	if s.loaded() {
		s.sat.Add(s.vars.Exclude(g)...)
	}
}

// suits reports whether the formula covers the candidates, and closely enough to
// be worth keeping. What the solver has learned is lost with its formula, but
// gophersat carries every assumed literal along in the clauses that it learns.
func (s *solver) suits(candidates []puzzle.Set) bool {
	if !s.loaded() {
		return false
	}
	for c, values := range candidates {
		if !values.Minus(s.vars.Values(c)).Empty() {
			return false
		}
	}
	return countOpen(candidates)*100 >= s.vars.Len()*reusePercent
}

// askSolver is the way from candidates to a grid: encode, solve, decode. What has
// been assumed since the formula was made goes in as unit literals. A question
// that proves hard is cut into cubes.
func (s *Space) askSolver(ctx context.Context) (puzzle.Grid, error) {
	if s.frontier.isFor(s.Candidates()) {
		return s.conquer(ctx)
	}
	if s.needsFormula() {
		if err := s.loadFormula(ctx); err != nil {
			return nil, err
		}
	}
	result, decided, err := s.solve(ctx)
	switch {
	case err != nil:
		return nil, err
	case !decided:
		return s.cutAndConquer(ctx)
	case !result.Satisfiable:
		return nil, nil
	}
	return s.decode(s.solver.vars, result.Model)
}

// A budgeted solver can give up after a number of conflicts, as gophersat can.
type budgeted interface {
	SolveWithin(ctx context.Context, conflicts int, assumptions ...cnf.Lit) (sat.Result, bool, error)
}

func (s *Space) solve(ctx context.Context) (result sat.Result, decided bool, err error) {
	defer s.charge(solveTime, s.now())
	solver, hasBudget := s.solver.sat.(budgeted)
	if hasBudget && s.mayBeCut() {
		result, decided, err = solver.SolveWithin(ctx, tuning.WholeConflicts, s.assumptions()...)
	} else {
		result, err = s.solver.sat.Solve(ctx, s.assumptions()...)
		decided = true
	}
	s.countCall(result)
	return result, decided, err
}

func (s *Space) decode(vars *encode.Variables, model cnf.Model) (puzzle.Grid, error) {
	defer s.charge(decodeTime, s.now())
	grid, err := decode.Model(s.puzzle, vars, model)
	if err != nil {
		return nil, errUnsound(err)
	}
	if s.isBlocked(grid) {
		return nil, errUnsound(errors.New("the model breaks a blocking clause"))
	}
	return grid, nil
}

func (s *Space) needsFormula() bool {
	if !s.Deduces() {
		return !s.solver.loaded() // the plain formula suits every question
	}
	return !s.solver.suits(s.Candidates())
}

// loadFormula gives a new solver the formula of the present candidates.
func (s *Space) loadFormula(ctx context.Context) error {
	defer s.charge(encodeTime, s.now())
	s.solver.unload() // let the old formula go before the new one is built
	formula, vars, err := s.encode(ctx)
	if err != nil {
		return err
	}
	s.solver = solver{sat: load(s.rules.opts.Solver, formula, s.preferred(vars)), vars: vars}
	return nil
}

// encode returns the reduced formula of the present candidates, or without
// presolve the plain one.
func (s *Space) encode(ctx context.Context) (*cnf.Formula, *encode.Variables, error) {
	opts := encode.Options{Encoding: s.rules.opts.Encoding, Exclude: s.blocked}
	if s.Deduces() {
		opts.Candidates = s.Candidates()
	}
	encoder, err := s.Encoder()
	if err != nil {
		return nil, nil, err
	}
	formula, vars, err := encoder.Formula(ctx, opts)
	if err != nil {
		return nil, nil, err
	}
	s.countFormula(formula)
	return formula, vars, nil
}

// Encoder returns the puzzle's encoder, with the sums that presolve found to be implied.
func (s *Space) Encoder() (*encode.Encoder, error) {
	if !s.Deduces() {
		return encode.New(s.puzzle), nil
	}
	if s.encoder != nil {
		return s.encoder, nil
	}
	implied := s.deduced().ImpliedSums()
	var err error
	s.encoder, err = s.rules.baseEncoder().WithImplied(implied...)
	return s.encoder, err
}

// A preferrer can be told which literals to decide, as gophersat can.
type preferrer interface{ Prefer([]cnf.Lit) }

func load(backend sat.Backend, f *cnf.Formula, preferred []cnf.Lit) sat.Solver {
	solver := backend.Load(f)
	if p, ok := solver.(preferrer); ok && preferred != nil {
		p.Prefer(preferred)
	}
	return solver
}

// preferred returns the literals to steer the solver by, or nil. It then guesses
// that a cell holds a value, or a cage a combination, rather than go back to its
// last guesses. That shortens refutations, but not the hunt for a solution among
// many values.
func (s *Space) preferred(vars *encode.Variables) []cnf.Lit {
	if s.Deduces() && s.hasFewValues() && vars.Len() > tuning.SmallFormula {
		return vars.Guesses()
	}
	return nil
}

func (s *Space) hasFewValues() bool {
	return !s.rules.isMagic() && s.puzzle.Shape().MaxValue() <= fewValues
}

// assumptions returns the unit literals that narrow the formula to the present candidates.
func (s *Space) assumptions() []cnf.Lit {
	vars := s.solver.vars
	encoded := vars.Values
	if !s.Deduces() {
		given := s.puzzle.Candidates() // the plain formula has these as unit clauses
		encoded = func(cell int) puzzle.Set { return given[cell] }
	}
	var lits []cnf.Lit
	for cell, values := range s.Candidates() {
		if values == encoded(cell) {
			continue
		}
		if values.Len() == 1 {
			lits = append(lits, vars.Lit(cell, values.Min()))
			continue
		}
		for v := range vars.Values(cell).Minus(values).All() {
			lits = append(lits, vars.Lit(cell, v).Not())
		}
	}
	return lits
}

func errUnsound(err error) error {
	return fmt.Errorf("internal error, a wrong grid was caught: %w", err)
}
