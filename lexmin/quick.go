package lexmin

import (
	"satgrid/internal/search"
	"satgrid/puzzle"
)

// shortDive is the number of decisions up to which a dead end hints at a puzzle
// with one solution, rather than at an unlucky choice among many. Tests lower it.
var shortDive = 8

// quickLoop dives: it assumes the smallest value that deduction cannot refute,
// cell after cell. Any run of those decisions that leaves a solution is right, so
// at a dead end it only has to find the first that does not. It returns nil if
// there is no solution.
func (d *driver) quickLoop() (puzzle.Grid, error) {
	var witness puzzle.Grid // a solution within the present candidates, once one is known
	for {
		dive, err := d.space.Dive(d.ctx, d.smallest)
		if err != nil {
			return nil, err
		}
		if dive.Complete {
			return d.space.FindDirectly(d.ctx)
		}

		if witness == nil && d.hintsAtOneSolution(dive) {
			if err := dive.Hold(d.ctx, 0); err != nil {
				return nil, err
			}
			grid, several, err := d.smallerOfTwo()
			if err != nil || !several {
				return grid, err
			}
			witness = grid
		}

		witness, err = d.longestAgreeing(dive, witness)
		if err != nil || witness == nil {
			return nil, err
		}
		agreed := dive.Agreement(witness)
		if err := dive.Hold(d.ctx, agreed); err != nil {
			return nil, err
		}
		wrong := dive.Decisions[agreed]
		d.space.Assume(wrong.Cell, d.space.Candidates()[wrong.Cell].Without(wrong.Value))
		d.report(int(wrong.Cell))
	}
}

// hintsAtOneSolution reports whether a dead end came so soon that the puzzle is
// probably unique. Two calls to the solver then settle it, where going on would
// take some for every wrong decision.
func (d *driver) hintsAtOneSolution(deadEnd *search.Dive) bool {
	if d.puzzle.Shape().Kind == puzzle.KindMagic {
		return false // its dives are short however many solutions it has
	}
	decisions := len(deadEnd.Decisions)
	return 0 < decisions && decisions <= shortDive
}

// longestAgreeing returns a solution that keeps to as many decisions of a dead
// end as any does, or nil if there is no solution. The first wrong decision is
// mostly near the end, where formulas are small. So it steps back from there by 1,
// 2, 4 and so on until it has a witness, and then bisects.
func (d *driver) longestAgreeing(deadEnd *search.Dive, witness puzzle.Grid) (puzzle.Grid, error) {
	tooMany := len(deadEnd.Decisions) // no solution keeps to so many
	stride := 1
	for tooMany > 0 {
		count := max(tooMany-stride, 0)
		if witness != nil {
			agreed := deadEnd.Agreement(witness)
			if agreed+1 == tooMany {
				break
			}
			count = max(count, (agreed+tooMany)/2)
		}
		if err := deadEnd.Hold(d.ctx, count); err != nil {
			return nil, err
		}
		grid, err := d.space.Find(d.ctx)
		if err != nil {
			return nil, err
		}
		if grid == nil {
			tooMany = count
		} else {
			witness = grid
		}
		stride = min(2*stride, tooMany)
	}
	return witness, nil
}
