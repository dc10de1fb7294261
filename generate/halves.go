package generate

import (
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/internal/presolve/nine"
	"satgrid/puzzle"
)

// canHalve reports whether thinByHalves drops the same clues as a pass does, and sooner.
func (t *thinner) canHalve() bool {
	hasBitBoards := nine.Fits(t.rules.Puzzle())
	return !hasBitBoards && presolve.IsMonotone(t.rules.Layout(), t.bound)
}

// thinByHalves is a pass that does not grade the whole puzzle afresh for each orbit. While one
// half of the orbits is tried, the clues of the other half stand, so what follows from those is
// deduced only once. That halves again and again, and each of n clues is placed log n times.
func (t *thinner) thinByHalves(candidates []puzzle.Set, order []orbit) error {
	spared := t.rules.WithoutClues(candidates, slices.Concat(order...)...) // the order need not have every cell
	h := halver{thinner: t, clues: candidates, state: presolve.New(t.rules.Layout(), spared)}
	h.state.Follow(t.bound)
	return h.decide(order)
}

// A halver is one run of thinByHalves. Its clues have a solution, so it meets no contradiction.
type halver struct {
	*thinner
	clues    []puzzle.Set
	state    *presolve.State
	examined int // cells
}

// decide drops the needless clues of some orbits. The state must hold the clues of all others.
func (h *halver) decide(orbits []orbit) error {
	if err := deadline.Err(h.ctx); err != nil {
		return err
	}
	needless := h.state.IsFull()
	if needless || len(orbits) <= 1 {
		h.settle(slices.Concat(orbits...), needless)
		return nil
	}
	middle := len(orbits) / 2
	first, second := orbits[:middle], orbits[middle:]
	if err := h.decideBeside(first, second); err != nil {
		return err
	}
	return h.decideBeside(second, first)
}

// decideBeside is decide with the clues that some other orbits have now.
func (h *halver) decideBeside(orbits, others []orbit) error {
	defer h.state.Undo(h.state.Checkpoint())
	for _, cells := range others {
		for _, cell := range cells {
			h.state.Keep(layout.Cell(cell), h.clues[cell])
		}
	}
	h.state.Follow(h.bound)
	return h.decide(orbits)
}

// settle counts some cells as examined, and drops their clues if those are needless.
func (h *halver) settle(cells []int, needless bool) {
	if needless {
		for _, cell := range cells {
			h.clues[cell] = h.rules.Values()
		}
	}
	h.examined += len(cells)
	if h.progress != nil {
		h.progress(h.examined)
	}
}
