package generate

import (
	"cmp"
	"slices"
	"strconv"

	"satgrid/internal/presolve"
	"satgrid/puzzle"
	"satgrid/solutions"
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
func (d *draft) drawCages(bound presolve.Tier) error {
	k := newCaging(d.plane(), d.solution)
	d.clues = slices.Repeat([]puzzle.Set{d.rules.Values()}, len(d.solution))
	// Moves keep the cages' sizes, but only cuts are sure to come to an end.
	for round := 0; ; round++ {
		if err := d.compile(k.lines()...); err != nil {
			return err
		}
		unsettled, err := d.unsettled(bound)
		if err != nil {
			return err
		}
		if len(unsettled) == 0 {
			d.drawn = append(d.drawn, k.lines()...)
			return nil
		}
		mayMove := round < len(d.solution)
		k.reshape(shuffled(d.random, unsettled), mayMove)
	}
}

// unsettled returns the cells that deduction within the bound leaves open, or
// those in which another solution differs.
func (d *draft) unsettled(bound presolve.Tier) (cells []int, err error) {
	if bound == presolve.Beyond {
		other, err := d.otherSolution()
		for cell, v := range other {
			if v != d.solution[cell] {
				cells = append(cells, cell)
			}
		}
		return cells, err
	}
	g, err := grade(d.ctx, d.rules, d.clues, bound)
	for cell, values := range g.Candidates() {
		if values.Len() > 1 {
			cells = append(cells, cell)
		}
	}
	return cells, err
}

// otherSolution returns one that differs from the draft's as early as it can, or
// nil if there is none.
func (d *draft) otherSolution() (puzzle.Grid, error) {
	other, err := solutions.Other(d.ctx, d.blank, d.solution, d.opts)
	if err != nil || other == nil {
		return nil, err
	}
	// Which one the solver found depends on the solver, and the puzzle must not.
	return d.first(func(cell int, a, b puzzle.Value) int {
		switch d.solution[cell] {
		case a:
			return +1
		case b:
			return -1
		}
		return cmp.Compare(a, b)
	})
}

const uncaged = -1

func newCaging(p plane, solution puzzle.Grid) *caging {
	k := &caging{
		plane:    p,
		solution: solution,
		cageOf:   slices.Repeat(tiling{uncaged}, len(solution)),
		unused:   len(solution),
	}
	for _, start := range p.random.Perm(len(solution)) {
		if k.cageOf[start] != uncaged {
			continue
		}
		k.cageOf[start] = start
		size := cageSizes[p.random.IntN(len(cageSizes))]
		for range size - 1 {
			k.grow(start)
		}
	}
	for c := range solution {
		if len(k.mates(c)) == 0 {
			k.join(c)
		}
	}
	return k
}

// grow adds a random free cell to a cage, if there is one that it takes.
func (k *caging) grow(cage int) {
	var room []int
	for _, c := range k.cageOf.cells(cage) {
		for _, n := range k.beside(c) {
			if k.cageOf[n] == uncaged && k.takes(cage, n) {
				room = append(room, n)
			}
		}
	}
	if len(room) > 0 {
		k.cageOf[room[k.random.IntN(len(room))]] = cage
	}
}

// reshape makes the mildest change that it can at one of some cells.
func (k *caging) reshape(cells []int, mayMove bool) {
	for _, c := range cells {
		if k.halve(c) {
			return
		}
	}
	for _, c := range cells {
		if mayMove && k.move(c) {
			return
		}
	}
	k.isolate(cells[0])
}

// takes reports whether a cage has room for c, and lacks its value.
func (k *caging) takes(cage, c int) bool {
	cells := k.cageOf.cells(cage)
	hasValue := slices.ContainsFunc(cells, func(other int) bool { return k.solution[other] == k.solution[c] })
	return len(cells) < largestCage && !hasValue
}

// join gives c to the smallest other cage beside it that takes it.
func (k *caging) join(c int) bool {
	near := shuffled(k.random, k.beside(c))
	near = slices.DeleteFunc(near, func(n int) bool { return !k.takes(k.cageOf[n], c) })
	if len(near) == 0 {
		return false
	}
	smallest := slices.MinFunc(near, func(a, b int) int { return cmp.Compare(len(k.mates(a)), len(k.mates(b))) })
	k.cageOf[c] = k.cageOf[smallest]
	return true
}

// mates returns the other cells of c's cage, but for some.
func (k *caging) mates(c int, but ...int) []int {
	cells := k.cageOf.cells(k.cageOf[c])
	return slices.DeleteFunc(cells, func(other int) bool { return other == c || slices.Contains(but, other) })
}

// makeACage reports whether some cells are enough for a cage, and hang together.
func (k *caging) makeACage(cells []int) bool { return len(cells) >= 2 && k.connected(cells) }

// halve cuts c and a neighbour from their cage, if that leaves a cage of two or more.
func (k *caging) halve(c int) bool {
	for _, n := range shuffled(k.random, k.beside(c)) {
		if k.cageOf[n] == k.cageOf[c] && k.makeACage(k.mates(c, n)) {
			k.cutOff(c, n)
			return true
		}
	}
	return false
}

// move gives c to another cage, if that leaves a cage of two or more.
func (k *caging) move(c int) bool {
	if !k.makeACage(k.mates(c)) {
		return false
	}
	return k.join(c)
}

// isolate makes c a cage by itself, and the rest too if they fall apart.
func (k *caging) isolate(c int) {
	rest := k.mates(c)
	k.cutOff(c)
	if !k.connected(rest) {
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
