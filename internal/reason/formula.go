package reason

import (
	"context"

	"satgrid/cnf"
	"satgrid/internal/facts"
	"satgrid/puzzle"
	"satgrid/sat"
)

// askSolver reports whether the facts in force can hold together with one of some assumptions.
//
// It always asks gophersat. The answer would be the same from any solver, and to
// start another's program for each of thousands of small questions is slow.
func (t *trial) askSolver(ctx context.Context, assumptions []assumption) (bool, error) {
	// What follows at once needs no clauses.
	common := assumption{kind: assumeNothing}
	if len(assumptions) == 1 {
		common = assumptions[0]
	}
	t.begin(common)
	if t.fails() {
		return false, nil
	}

	f := newFormula(t)
	f.addWhatGoesWithoutSaying()
	var anyAssumption []cnf.Lit
	for _, a := range assumptions {
		anyAssumption = append(anyAssumption, f.assumed(a))
	}
	f.Add(anyAssumption...)
	for _, p := range t.choices {
		f.Add(f.literals(t.optionsOf(p))...)
	}
	if err := f.addConstraints(ctx); err != nil {
		return false, err
	}

	solver := sat.Gophersat{}.Load(&f.Formula)
	result, err := solver.Solve(ctx)
	return result.Satisfiable, err
}

// A formula is the clauses of a trial's facts. Unlike that of a whole puzzle, it
// lets a cell stay empty unless some fact fills it.
type formula struct {
	cnf.Formula
	trial *trial
	first []cnf.Var // by cell, the variable of its smallest candidate
	// isFilled has, by cell, a literal that is true if the cell holds anything.
	isFilled []cnf.Lit
}

func newFormula(t *trial) *formula {
	f := &formula{trial: t}
	for _, values := range t.candidates {
		f.first = append(f.first, f.NewVars(values.Len()))
	}
	return f
}

func (f *formula) assumed(a assumption) cnf.Lit {
	switch a.kind {
	case assumeTrue:
		return f.literal(a.candidate)
	case assumeFalse:
		return f.literal(a.candidate).Not()
	}
	return cnf.True
}

func (f *formula) literal(c facts.Candidate) cnf.Lit {
	if !f.trial.candidates[c.Cell].Has(c.Value) {
		return cnf.False
	}
	smaller := f.trial.candidates[c.Cell].Intersect(puzzle.Between(1, c.Value-1))
	return (f.first[c.Cell] + cnf.Var(smaller.Len())).Lit()
}

func (f *formula) literals(candidates []facts.Candidate) []cnf.Lit {
	lits := make([]cnf.Lit, len(candidates))
	for i, c := range candidates {
		lits[i] = f.literal(c)
	}
	return lits
}

// addWhatGoesWithoutSaying says that no cell has two values, that no group has a
// value twice, and that what is placed stays.
func (f *formula) addWhatGoesWithoutSaying() {
	t := f.trial
	for c := range t.board.Cells() {
		lits := f.literals(t.optionsOf(premise(c)))
		f.AtMostOne(cnf.Auto, lits)
		isPlaced := t.placedBy[c] != notPlaced
		if isPlaced {
			f.Add(lits...)
		}
		if isPlaced || t.filled[c] {
			f.isFilled = append(f.isFilled, cnf.True)
			continue
		}
		isFilled := f.NewVars(1).Lit()
		f.isFilled = append(f.isFilled, isFilled)
		for _, l := range lits {
			f.Add(l.Not(), isFilled)
		}
	}
	for g := range t.board.Groups {
		for v := range t.board.Values.All() {
			f.AtMostOne(cnf.Auto, f.literals(t.optionsOf(t.houseChoice(g, v))))
		}
	}
}

// addConstraints adds the clauses of the constraints in force.
func (f *formula) addConstraints(ctx context.Context) error {
	t := f.trial
	var sums []*facts.Constraint
	for _, c := range t.constraints {
		_, isSum := c.Sum()
		if isSum && c.Fills {
			sums = append(sums, c)
			continue
		}
		if err := f.include(ctx, c, f.someEmpty(c.Cells)); err != nil {
			return err
		}
	}
	if len(sums) == 0 {
		return nil
	}
	// The encoder can add joined sums to each other, which gophersat may take minutes to
	// do without. Their cells are filled, so they need no excuse.
	return f.include(ctx, t.board.JoinSums(sums), nil)
}

// someEmpty returns literals of which one is true if one of some cells is empty.
func (f *formula) someEmpty(cells []facts.Cell) []cnf.Lit {
	lits := make([]cnf.Lit, len(cells))
	for i, cell := range cells {
		lits[i] = f.isFilled[cell].Not()
	}
	return lits
}

// include copies in the clauses of a constraint's own formula. They need not hold if
// one of the excuses is true.
func (f *formula) include(ctx context.Context, c *facts.Constraint, excuses []cnf.Lit) error {
	own, vars, err := c.Formula(ctx, c.Gather(nil, f.trial.candidates))
	if err != nil {
		return err
	}
	renamed := make([]cnf.Lit, own.Vars()+1) // by variable of own
	for i, cell := range c.Cells {
		for v, l := range vars.Lits(i) {
			if l != cnf.True {
				renamed[l.Var()] = f.literal(facts.Candidate{Cell: cell, Value: v})
			}
		}
	}
	for helper := vars.Len() + 1; helper < len(renamed); helper++ {
		renamed[helper] = f.NewVars(1).Lit()
	}

	var copied []cnf.Lit
	for clause := range own.Clauses() {
		copied = append(copied[:0], excuses...)
		for _, l := range clause {
			if l < 0 {
				copied = append(copied, renamed[l.Var()].Not())
			} else {
				copied = append(copied, renamed[l.Var()])
			}
		}
		f.Add(copied...)
	}
	return nil
}
