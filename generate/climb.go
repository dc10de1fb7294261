package generate

import (
	"fmt"
	"iter"
	"slices"

	"satgrid/internal/clues"
	"satgrid/internal/rating"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

const (
	// maxSteps bounds the steps of all the climbs for one puzzle, and maxFlat
	// those of one climb that gain no height.
	maxSteps = 5000
	maxFlat  = 100
	// swapsPerClue is how many replacements are tried for each clue in a step.
	swapsPerClue = 100
)

// A foothold is a unique puzzle that deduction finds hard.
type foothold struct {
	clues  []puzzle.Set
	height int
}

// climb turns a hard classic 9x9 into an extreme one, which chance alone would not
// give in a million tries. Without bit boards it would take hours. Each step takes the hardest puzzle not yet taken, and
// rates the unique ones that swapping a clue for another gives.
func (d *draft) climb() (reached bool, err error) {
	orbits, seen := d.Symmetry.orbits(d.shape()), map[string]bool{}
	ahead, summit := []foothold{{clues: d.clues}}, 0
	for flat := 0; flat < maxFlat && len(ahead) > 0; flat++ {
		if d.steps++; d.steps > maxSteps {
			return false, fmt.Errorf("%w: %d steps towards harder ones found none that is extreme", ErrImpossible, maxSteps)
		}
		from := ahead[len(ahead)-1]
		if ahead = ahead[:len(ahead)-1]; from.height > summit {
			summit, flat = from.height, 0
		}
		for next := range d.swaps(from.clues, orbits) {
			solution, err := d.rules.Only(d.ctx, next)
			if err != nil {
				return false, err
			}
			if solution == nil {
				continue
			}
			if err := thin(d.ctx, d.rules, next, orbits, rating.Beyond, nil); err != nil {
				return false, err
			}
			key, a := fmt.Sprint(next), rating.Start(d.blank, d.rules.Layout(), next, rating.Subsets)
			if a.Solved || seen[key] {
				continue
			}
			seen[key] = true
			if ahead = append(ahead, foothold{next, a.Resistance()}); a.Tier == rating.Beyond {
				d.clues, d.solution = next, solution
				return true, nil
			}
		}
		slices.SortStableFunc(ahead, func(a, b foothold) int { return a.height - b.height })
	}
	return false, nil
}

// swaps yields puzzles that have the clues of one orbit replaced by random ones.
func (d *draft) swaps(given []puzzle.Set, orbits []orbit) iter.Seq[[]puzzle.Set] {
	return func(yield func([]puzzle.Set) bool) {
		for _, gone := range orbits {
			if given[gone[0]] == d.rules.Values() {
				continue
			}
			fewer := clues.Without(d.rules, given, gone...)
			a := rating.Start(d.blank, d.rules.Layout(), fewer, rating.Subsets)
			possible := a.Candidates()
			for range swapsPerClue {
				next, choose := slices.Clone(fewer), d.randomOrder()
				for _, cell := range orbits[d.random.IntN(len(orbits))] {
					next[cell] = puzzle.SetOf(choose(search.Cell(cell), possible[cell]))
				}
				if !slices.Equal(next, fewer) && !yield(next) {
					return
				}
			}
		}
	}
}
