package generate

import (
	"cmp"
	"slices"

	"satgrid/internal/presolve"
)

// dropNeedless goes through the indexes of some items in an order, and drops each
// item that the rest can do without. Those that are left keep their places.
func dropNeedless[T any](items []T, order []int, canGo func(i int, rest []T) (bool, error)) ([]T, error) {
	needed := items
	gone := make([]bool, len(items))
	for _, i := range order {
		var rest []T
		for j, item := range items {
			if j != i && !gone[j] {
				rest = append(rest, item)
			}
		}
		needless, err := canGo(i, rest)
		if err != nil {
			return nil, err
		}
		if needless {
			gone[i] = true
			needed = rest
		}
	}
	return needed, nil
}

// prune drops the needless markings, and reports whether every kind is left.
// It also drops those clues of some orbits that become needless by that.
func (d *draft) prune(order []orbit) (fits bool, err error) {
	// Fewer markings can give more implied sums, or make one of the recipe's rules say more.
	onePassIsEnough := d.bound == presolve.Beyond && len(d.Rules) == 0
	for {
		dropped, err := d.dropMarkings()
		if err != nil {
			return false, err
		}
		if !d.hasEveryKind() {
			d.lostAKind++
			return false, nil
		}
		if !dropped || onePassIsEnough {
			d.lostAKind = 0
			return true, nil
		}
		if err := d.dropClues(order); err != nil {
			return false, err
		}
	}
}

// dropMarkings drops each marking in turn, unless the puzzle needs it.
func (d *draft) dropMarkings() (dropped bool, err error) {
	needed, err := dropNeedless(d.drawn, d.droppingOrder(), func(_ int, rest []marking) (bool, error) {
		return d.goal().isMetBy(d.recordWith(linesOf(rest)), d.clues)
	})
	if err != nil || len(needed) == len(d.drawn) {
		return false, err
	}
	d.drawn = needed
	return true, d.compile()
}

// droppingOrder returns the indexes of the markings. The later one comes, the likelier it is to
// stay. So the order is random, but always takes from the kind that has most left.
func (d *draft) droppingOrder() []int {
	order := d.random.Perm(len(d.drawn))
	place := make([]int, len(d.drawn)) // among those of its kind
	counts := map[string]int{}
	for _, i := range order {
		kind := d.drawn[i].kind
		place[i] = counts[kind]
		counts[kind]++
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(place[b], place[a]) })
	return order
}

// hasEveryKind reports whether each kind of rule that the recipe draws has a marking.
func (d *draft) hasEveryKind() bool {
	for _, kind := range d.With {
		if !slices.ContainsFunc(d.drawn, func(m marking) bool { return m.kind == kind }) {
			return false
		}
	}
	return true
}
