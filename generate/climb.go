package generate

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
	"satgrid/solutions"
)

const (
	// maxSteps bounds the steps of all the climbs for one puzzle, and maxFlat
	// those of one climb that gain no height.
	maxSteps = 5000
	maxFlat  = 100
	// swapsPerClue is how many replacements are tried for each clue in a step.
	swapsPerClue = 100
)

// A hardPuzzle is unique, and needs more than subsets.
type hardPuzzle struct {
	clues    []puzzle.Set
	solution puzzle.Grid
	height   int // its presolve.Grader.Resistance
	extreme  bool
}

// climb turns a hard classic 9x9 into an extreme one by hill climbing, as chance
// alone would not give one in a million tries. Each step takes the hardest puzzle
// not yet taken, and rates the unique ones that swapping a clue for another gives.
// For any puzzle that has no bit boards, that would take hours.
func (d *draft) climb() (reached bool, err error) {
	orbits := d.Symmetry.orbits(d.shape())
	seen := map[string]bool{}
	waiting := []hardPuzzle{{clues: d.clues}} // the hardest last
	summit := 0
	sinceSummit := 0 // steps
	for sinceSummit < maxFlat && len(waiting) > 0 {
		d.steps++
		if d.steps > maxSteps {
			return false, fmt.Errorf("%w: %d steps towards harder ones found none that is extreme",
				ErrImpossible, maxSteps)
		}
		from := waiting[len(waiting)-1]
		waiting = waiting[:len(waiting)-1]
		if from.height > summit {
			summit = from.height
			sinceSummit = 0
		}
		sinceSummit++
		for clues := range d.swaps(from.clues, orbits) {
			next, err := d.asHardPuzzle(clues, orbits, seen)
			if err != nil {
				return false, err
			}
			if next == nil {
				continue
			}
			if next.extreme {
				d.clues = next.clues
				d.solution = next.solution
				return true, nil
			}
			waiting = append(waiting, *next)
		}
		slices.SortStableFunc(waiting, func(a, b hardPuzzle) int { return cmp.Compare(a.height, b.height) })
	}
	return false, nil
}

// asHardPuzzle minimizes and rates some clues. It returns nil unless they make a
// hard puzzle that has not been seen.
func (d *draft) asHardPuzzle(clues []puzzle.Set, orbits []orbit, seen map[string]bool) (*hardPuzzle, error) {
	if !d.rules.MayBeUnique(clues) {
		return nil, deadline.Err(d.ctx)
	}
	found, err := solutions.Check(d.ctx, d.rules.PuzzleWith(clues), d.opts)
	if err != nil || found.Verdict != solutions.Unique {
		return nil, err
	}
	t := thinner{ctx: d.ctx, rules: d.rules, bound: presolve.Beyond}
	if err := t.thin(clues, orbits); err != nil {
		return nil, err
	}
	g := presolve.Grade(d.blank, d.rules.Layout(), clues, presolve.Subsets)
	key := fmt.Sprint(clues)
	if g.Solved || seen[key] {
		return nil, nil
	}
	seen[key] = true
	height := g.Resistance()
	return &hardPuzzle{clues: clues, solution: found.Solution, height: height, extreme: g.Tier == presolve.Beyond}, nil
}

// swaps yields puzzles that have the clues of one orbit replaced by random ones.
func (d *draft) swaps(given []puzzle.Set, orbits []orbit) iter.Seq[[]puzzle.Set] {
	return func(yield func([]puzzle.Set) bool) {
		for _, gone := range orbits {
			if given[gone[0]] == d.rules.Values() {
				continue
			}
			fewer := d.rules.WithoutClues(given, gone...)
			g := presolve.Grade(d.blank, d.rules.Layout(), fewer, presolve.Subsets)
			possible := g.Candidates()
			for range swapsPerClue {
				next := d.withRandomClues(fewer, orbits, possible)
				if slices.Equal(next, fewer) {
					continue
				}
				if !yield(next) {
					return
				}
			}
		}
	}
}

// withRandomClues gives each cell of a random orbit one of its possible values.
func (d *draft) withRandomClues(clues []puzzle.Set, orbits []orbit, possible []puzzle.Set) []puzzle.Set {
	clues = slices.Clone(clues)
	order := d.randomOrder()
	for _, cell := range orbits[d.random.IntN(len(orbits))] {
		first := possible[cell].Min()
		for v := range possible[cell].All() {
			if order(cell, v, first) < 0 {
				first = v
			}
		}
		clues[cell] = puzzle.SetOf(first)
	}
	return clues
}
