package sat

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/crillab/gophersat/solver"

	"satgrid/cnf"
)

// Gophersat is the built-in backend. A process runs one of its searches at a
// time, whatever the number of goroutines. They take turns of a few milliseconds,
// which change no result. See [TakeTurn] if your program calls gophersat too.
type Gophersat struct{}

// Load implements Backend.
func (Gophersat) Load(f *cnf.Formula) Solver { return &gopher{formula: f} }

// gopher keeps to the calls that gophersat v1.4.0 answers correctly.
// docs/architecture.md lists the traps, and each has a test.
type gopher struct {
	formula *cnf.Formula
	added   cnf.Formula // kept so that inner can be built again
	inner   *solver.Solver
	// preferred are the first to be decided, and are true whenever they are.
	preferred []cnf.Lit

	units   []cnf.Lit   // Assume forgets unit clauses, so each call repeats them
	pending [][]cnf.Lit // added clauses that inner has yet to see
	// erasable clauses were appended while units were bound. Inner may hold
	// them as mere bindings, which the next Assume erases.
	erasable  [][]cnf.Lit
	onlyUnits bool // inner has the units bound and nothing else assumed
	refuted   bool // no model, whatever is assumed
}

func (g *gopher) Add(clause ...cnf.Lit) {
	// A formula drops constants and repeated literals, which gophersat cannot take.
	cleaner := cnf.Stream(func(clean []cnf.Lit) {
		g.added.Add(clean...)
		g.pending = append(g.pending, slices.Clone(clean))
	})
	cleaner.Add(clause...)
}

// Prefer names the literals that tell most when they are true. It must come
// before the first Solve, and changes only which model is found, and how soon.
func (g *gopher) Prefer(lits []cnf.Lit) {
	isUnknown := func(l cnf.Lit) bool { return l == 0 || int(l.Var()) > g.formula.Vars() }
	g.preferred = slices.DeleteFunc(slices.Clone(lits), isUnknown)
}

func (g *gopher) Solve(ctx context.Context, assumptions ...cnf.Lit) (Result, error) {
	return g.solve(ctx, unlimited, assumptions)
}

// SolveWithin is Solve, but it gives up if the answer takes more than so many
// conflicts. Whether it does depends on the question alone, and not on timing.
func (g *gopher) SolveWithin(
	ctx context.Context, conflicts int, assumptions ...cnf.Lit,
) (result Result, decided bool, err error) {
	result, err = g.solve(ctx, conflicts, assumptions)
	// The search is looked at only now and then, so it may have finished past its budget.
	if errors.Is(err, errOverBudget) || (err == nil && result.Conflicts > conflicts) {
		g.inner = nil
		g.refuted = false // a refutation past the budget does not count
		return Result{Conflicts: conflicts}, false, nil
	}
	return result, err == nil, err
}

func (g *gopher) solve(ctx context.Context, budget int, assumptions []cnf.Lit) (Result, error) {
	if vars := g.formula.Vars(); g.added.Vars() > vars {
		return Result{}, errUnknownVariable(cnf.Var(g.added.Vars()), vars)
	}
	if g.inner == nil {
		g.build()
	}
	mayHaveModel, err := g.prepare(assumptions)
	if err != nil || !mayHaveModel {
		return Result{}, err
	}
	before := g.inner.Stats.NbConflicts
	status, err := search(ctx, g.inner, budget, nil)
	result := Result{Conflicts: g.inner.Stats.NbConflicts - before}
	if err != nil {
		g.inner = nil // it was stopped half way through a step
		return result, err
	}
	if status == solver.Sat {
		result.Satisfiable = true
		result.Model = g.model()
	} else if len(assumptions) == 0 {
		g.refuted = true
	}
	return result, nil
}

// model undoes toInner on gophersat's model. Call it only after SAT: after UNSAT,
// gophersat returns the model before.
func (g *gopher) model() cnf.Model {
	model := g.inner.Model()[1:]
	for i, negated := range model {
		model[i] = !negated
	}
	return model
}

// build goes round gophersat's parser, which allocates twice for each clause
// and propagates units in quadratic time. cnf.Formula has already removed the
// repeated literals that the parser would.
func (g *gopher) build() {
	g.units = nil
	g.erasable = nil
	g.onlyUnits = false
	g.pending = slices.Collect(g.added.Clauses())

	problem := solver.ParseSliceNb(nil, g.formula.Vars()+1)
	problem.Status = solver.Indet
	problem.Clauses = make([]*solver.Clause, 0, g.formula.Len())
	clauses := make([]solver.Clause, g.formula.Len())
	lits := make([]solver.Lit, 0, g.formula.Literals())
	for clause := range g.formula.Clauses() {
		if g.keepIfShort(clause) {
			continue
		}
		start := len(lits)
		lits = appendLits(lits, clause)
		next := &clauses[len(problem.Clauses)]
		*next = *solver.NewClause(slices.Clip(lits[start:]))
		problem.Clauses = append(problem.Clauses, next)
	}
	// Solve never minimises a cost. It only starts with the costly variables, and
	// tries their cheap side in place of the one that they last had.
	costly := appendLits(nil, g.preferred)
	for i, l := range costly {
		costly[i] = l.Negation()
	}
	problem.SetCostFunc(costly, nil)
	// On one core a collection that has begun would otherwise wait for the
	// next preemption, with the search slowed by write barriers until then.
	runtime.Gosched()
	g.inner = solver.New(problem)
}

// keepIfShort takes the empty and unit clauses, which inner cannot hold.
func (g *gopher) keepIfShort(clause []cnf.Lit) bool {
	switch len(clause) {
	case 0:
		g.refuted = true
	case 1:
		g.units = append(g.units, clause[0])
		g.onlyUnits = false
	}
	return len(clause) < 2
}

// prepare brings inner up to date and binds the assumptions. It returns false
// if that alone shows that there is no model.
func (g *gopher) prepare(assumptions []cnf.Lit) (mayHaveModel bool, err error) {
	g.pending = slices.DeleteFunc(g.pending, g.keepIfShort)
	if g.refuted {
		return false, nil
	}
	if g.inner.Stats.NbLearned == 0 {
		// At conflict 2000 gophersat thins out its learned clauses, and panics if
		// there are none. Until it learns one, each conflict binds a variable. So its
		// count starts far enough below zero to stay under a safe number until then.
		const safeConflicts = 1000
		g.inner.Stats.NbConflicts = min(0, safeConflicts-g.formula.Vars())
	}
	if g.onlyUnits && len(assumptions) == 0 {
		// Without an Assume, gophersat keeps the units that it has learned.
		g.appendClauses(g.pending)
		g.erasable = append(g.erasable, g.pending...)
		g.pending = nil
		return true, nil
	}
	bound, consistent, err := distinctLits(g.formula.Vars(), g.units, assumptions)
	if err != nil || !consistent {
		return false, err
	}
	if len(g.erasable) > 0 || len(g.pending) > 0 {
		g.inner.Assume(nil) // AppendClause simplifies, for good, against what is bound
		g.appendClauses(g.erasable)
		g.appendClauses(g.pending)
		g.erasable = nil
		g.pending = nil
	}
	g.onlyUnits = len(assumptions) == 0
	g.inner.Assume(appendLits(nil, bound))
	return true, nil
}

func (g *gopher) appendClauses(clauses [][]cnf.Lit) {
	for _, clause := range clauses {
		g.inner.AppendClause(solver.NewClause(appendLits(nil, clause)))
	}
}

// toInner turns every variable round, because gophersat first tries one as false,
// and "this cell holds v" tells it far more than "it does not". It also leaves the
// first variable unused, because gophersat pads its heap with copies of that one.
func toInner(l cnf.Lit) solver.Lit { return solver.Var(l.Var()).SignedLit(l > 0) }

// fromInner undoes toInner, from gophersat's DIMACS numbering.
func fromInner(n int) cnf.Lit {
	if n < 0 {
		return cnf.Lit(-n - 1)
	}
	return cnf.Lit(1 - n)
}

func appendLits(dst []solver.Lit, lits []cnf.Lit) []solver.Lit {
	dst = slices.Grow(dst, len(lits))
	for _, l := range lits {
		dst = append(dst, toInner(l))
	}
	return dst
}

// distinctLits joins lists of literals that must all hold, without repeats or
// constants. Given x and not-x, gophersat would let the later one win.
func distinctLits(vars int, lists ...[]cnf.Lit) (lits []cnf.Lit, consistent bool, err error) {
	seen := make([]cnf.Lit, vars+1) // by variable: its literal, or 0
	for _, list := range lists {
		for _, l := range list {
			v := l.Var()
			switch {
			case l == cnf.True:
			case l == cnf.False:
				return nil, false, nil
			case v < 1 || int(v) > vars:
				return nil, false, errUnknownVariable(v, vars)
			case seen[v] == l.Not():
				return nil, false, nil
			case seen[v] == 0:
				seen[v] = l
				lits = append(lits, l)
			}
		}
	}
	return lits, true, nil
}

func errUnknownVariable(v cnf.Var, vars int) error {
	return fmt.Errorf("sat: variable %d is not among the formula's %d", v, vars)
}
