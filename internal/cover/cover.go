// Package cover cuts a puzzle's formula into cubes, for solvers on other machines.
//
// A cube is cut in two on one variable: it is true in one half, and false in the other. So
// every assignment keeps to exactly one cube, whatever the clauses are. Deduction only chooses
// where to cut, and need not be trusted.
package cover

import (
	"container/heap"
	"context"
	"slices"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
)

// Cubes returns n cubes over the cell variables of p, or fewer if those are too few. It always
// cuts the cube in which deduction leaves most open.
func Cubes(ctx context.Context, p *puzzle.Puzzle, vars *encode.Variables, n int) ([][]cnf.Lit, error) {
	c := newCutter(p, vars)
	var whole cube
	if c.state != nil {
		whole.open = c.openCandidates()
	}
	cubes := &cubeHeap{whole}
	for cubes.Len() < n {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		largest := heap.Pop(cubes).(cube)
		halves := c.cutOpen(largest)
		if halves == nil {
			halves = c.cutSettled(largest)
		}
		if halves == nil {
			heap.Push(cubes, largest)
			break
		}
		for _, half := range halves {
			heap.Push(cubes, half)
		}
	}

	var lits [][]cnf.Lit
	for _, cube := range *cubes {
		lits = append(lits, cube.lits)
	}
	slices.SortFunc(lits, slices.Compare) // neighbours then share most of their literals
	return lits, nil
}

// A cube is the assignments in which some literals are true.
type cube struct {
	lits []cnf.Lit
	// facts hold in each of its solutions. They are its literals, and what trials have shown.
	facts []fact
	// open is how many candidates deduction leaves open, and 0 if it settles the cube.
	open int
}

// A fact says that a cell holds one of some values.
type fact struct {
	cell   layout.Cell
	values puzzle.Set
}

// A cutter cuts the cubes of one puzzle in halves.
type cutter struct {
	vars  *encode.Variables
	state *presolve.State // nil if deduction finds no solution
	free  []cnf.Lit       // the variables of the cells without a clue
}

func newCutter(p *puzzle.Puzzle, vars *encode.Variables) *cutter {
	c := &cutter{vars: vars}
	candidates := p.Candidates()
	for cell := range candidates {
		candidates[cell] = candidates[cell].Intersect(vars.Values(cell))
		if candidates[cell].Len() <= 1 {
			continue
		}
		for v := range candidates[cell].All() {
			c.free = append(c.free, vars.Lit(cell, v))
		}
	}
	c.state = presolve.Run(layout.Of(p), candidates)
	return c
}

// cutOpen cuts a cube on a value that deduction can neither place nor rule out. It returns
// nil if there is none.
func (c *cutter) cutOpen(whole cube) []cube {
	if whole.open == 0 {
		return nil
	}
	defer c.state.Undo(c.state.Checkpoint())
	for _, f := range whole.facts {
		if !c.assume(f) {
			return nil
		}
	}
	for !c.state.IsFull() {
		cell := c.state.Tightest()
		values := c.state.Candidates()[cell]
		v := values.Min()
		holds := fact{cell: cell, values: puzzle.SetOf(v)}
		lacks := fact{cell: cell, values: values.Without(v)}
		lit := c.vars.Lit(int(cell), v)

		with, mayHold := c.half(whole, lit, holds)
		without, mayLack := c.half(whole, lit.Not(), lacks)
		if mayHold && mayLack {
			return []cube{with, without}
		}
		// A half that is refuted at once would be no job for a solver, so the cut goes elsewhere.
		shown := lacks
		if mayHold {
			shown = holds
		}
		if !c.assume(shown) {
			return nil
		}
		whole.facts = append(slices.Clip(whole.facts), shown)
	}
	return nil
}

// half returns the cube that has one more literal, which says f. It returns false if deduction
// refutes that.
func (c *cutter) half(whole cube, lit cnf.Lit, f fact) (cube, bool) {
	defer c.state.Undo(c.state.Checkpoint())
	if !c.assume(f) {
		return cube{}, false
	}
	return cube{
		lits:  append(slices.Clip(whole.lits), lit),
		facts: append(slices.Clip(whole.facts), f),
		open:  c.openCandidates(),
	}, true
}

// cutSettled cuts a cube on the first variable that it leaves free, or returns nil if there is
// none. A solver that does not deduce as much may still have work to do in it.
func (c *cutter) cutSettled(whole cube) []cube {
	for _, lit := range c.free {
		if slices.Contains(whole.lits, lit) || slices.Contains(whole.lits, lit.Not()) {
			continue
		}
		return []cube{
			{lits: append(slices.Clip(whole.lits), lit)},
			{lits: append(slices.Clip(whole.lits), lit.Not())},
		}
	}
	return nil
}

func (c *cutter) assume(f fact) bool { return c.state.Assume(f.cell, f.values) }

// openCandidates returns the number of candidates in the cells that have a choice.
func (c *cutter) openCandidates() int {
	open := 0
	for _, values := range c.state.Candidates() {
		if values.Len() > 1 {
			open += values.Len()
		}
	}
	return open
}

// A cubeHeap implements heap.Interface. The cube with most open comes first, or else the shortest.
type cubeHeap []cube

func (h cubeHeap) Len() int      { return len(h) }
func (h cubeHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }

func (h cubeHeap) Less(i, j int) bool {
	if h[i].open != h[j].open {
		return h[i].open > h[j].open
	}
	return len(h[i].lits) < len(h[j].lits)
}

func (h *cubeHeap) Push(x any) { *h = append(*h, x.(cube)) }

func (h *cubeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}
