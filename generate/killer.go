package generate

import (
	"slices"
	"strconv"

	"satgrid/internal/rating"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

const largestCage = 5

// cageSizes is what the size of a new cage is drawn from.
var cageSizes = []int{2, 2, 2, 3, 3, 3, 3, 4, 4, largestCage}

// A caging is cages that cover a solution.
type caging struct {
	plane
	solution puzzle.Grid
	cageOf   tiling // a cage has the number of one of the cells that it began with
	unused   int    // the next number for a piece that is cut off
}

// drawCages covers the grid with cages, and reshapes them until they alone give a
// puzzle that is unique and solved within the bound.
func (d *draft) drawCages(bound rating.Tier) (fits bool, err error) {
	k := newCaging(plane{d.shape().Size, d.random}, d.solution)
	d.clues = slices.Repeat([]puzzle.Set{d.rules.Values()}, len(d.solution))
	// Moves keep the cages' sizes, but only cuts are sure to come to an end.
	for moves := len(d.solution); ; moves-- {
		if err := d.compile(k.lines()...); err != nil {
			return false, err
		}
		unsettled, err := d.unsettled(bound)
		if err != nil {
			return false, err
		}
		if len(unsettled) == 0 {
			d.drawn = append(d.drawn, k.lines()...)
			return true, nil
		}
		shuffled(d.random, unsettled)
		if !slices.ContainsFunc(unsettled, k.halve) && !(moves > 0 && slices.ContainsFunc(unsettled, k.move)) {
			k.isolate(unsettled[0])
		}
	}
}

// unsettled returns the cells that deduction within the bound leaves open, or
// those in which another solution differs.
func (d *draft) unsettled(bound rating.Tier) (cells []int, err error) {
	left := make([]puzzle.Set, len(d.solution))
	if bound < rating.Beyond {
		a, err := ascend(d.ctx, d.rules, d.clues, bound)
		if left = a.Candidates(); err != nil {
			return nil, err
		}
	} else if rival, err := d.rival(); rival == nil {
		return nil, err
	} else {
		for cell, v := range rival {
			left[cell] = puzzle.SetOf(v, d.solution[cell])
		}
	}
	for cell, values := range left {
		if values.Len() > 1 {
			cells = append(cells, cell)
		}
	}
	return cells, nil
}

// rival returns another solution, or nil if there is none.
func (d *draft) rival() (puzzle.Grid, error) {
	space := d.rules.Open()
	space.Exclude(d.solution)
	if other, err := space.FindAny(d.ctx); other == nil {
		return nil, err
	}
	return d.first(func(cell search.Cell, values puzzle.Set) puzzle.Value {
		return values.Without(d.solution[cell]).Min()
	})
}

func newCaging(p plane, solution puzzle.Grid) *caging {
	const uncaged = -1
	k := &caging{p, solution, slices.Repeat(tiling{uncaged}, len(solution)), len(solution)}
	for _, start := range p.random.Perm(len(solution)) {
		if k.cageOf[start] != uncaged {
			continue
		}
		k.cageOf[start] = start
		for range cageSizes[p.random.IntN(len(cageSizes))] - 1 {
			var room []int
			for _, c := range k.cageOf.cells(start) {
				room = append(room, slices.DeleteFunc(k.beside(c), func(n int) bool { return k.cageOf[n] != uncaged || !k.takes(start, n) })...)
			}
			if len(room) > 0 {
				k.cageOf[room[p.random.IntN(len(room))]] = start
			}
		}
	}
	for c := range solution {
		if len(k.cageOf.cells(k.cageOf[c])) == 1 {
			k.join(c)
		}
	}
	return k
}

// takes reports whether a cage has room for c, and lacks its value.
func (k *caging) takes(cage, c int) bool {
	cells := k.cageOf.cells(cage)
	return len(cells) < largestCage && !slices.ContainsFunc(cells, func(other int) bool { return k.solution[other] == k.solution[c] })
}

// join gives c to the smallest other cage beside it that takes it.
func (k *caging) join(c int) bool {
	near := slices.DeleteFunc(shuffled(k.random, k.beside(c)), func(n int) bool { return !k.takes(k.cageOf[n], c) })
	if len(near) == 0 {
		return false
	}
	k.cageOf[c] = k.cageOf[slices.MinFunc(near, func(a, b int) int { return len(k.mates(a)) - len(k.mates(b)) })]
	return true
}

// mates returns the other cells of c's cage, but for some.
func (k *caging) mates(c int, but ...int) []int {
	return slices.DeleteFunc(k.cageOf.cells(k.cageOf[c]), func(other int) bool { return other == c || slices.Contains(but, other) })
}

// halve cuts c and a neighbour from their cage, if that leaves a cage of two or more.
func (k *caging) halve(c int) bool {
	for _, n := range shuffled(k.random, k.beside(c)) {
		if rest := k.mates(c, n); k.cageOf[n] == k.cageOf[c] && len(rest) >= 2 && k.connected(rest) {
			k.cutOff(c, n)
			return true
		}
	}
	return false
}

// move gives c to another cage, if that leaves a cage of two or more.
func (k *caging) move(c int) bool {
	rest := k.mates(c)
	return len(rest) >= 2 && k.connected(rest) && k.join(c)
}

// isolate makes c a cage by itself, and the rest too if they fall apart.
func (k *caging) isolate(c int) {
	rest := k.mates(c)
	if k.cutOff(c); !k.connected(rest) {
		for _, other := range rest {
			k.cutOff(other)
		}
	}
}

func (k *caging) cutOff(cells ...int) {
	for _, c := range cells {
		k.cageOf[c] = k.unused
	}
	k.unused++
}

// lines returns the cages in reading order.
func (k *caging) lines() (lines []string) {
	for c, cage := range k.cageOf {
		if cells := k.cageOf.cells(cage); cells[0] == c {
			lines = append(lines, k.line("cage "+strconv.Itoa(total(k.solution, cells)), cells))
		}
	}
	return lines
}
