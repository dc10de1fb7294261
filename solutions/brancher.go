package solutions

import (
	"math"
	"slices"

	"satgrid/internal/layout"
	"satgrid/internal/search"
	"satgrid/puzzle"
)

// A branch is the assumption that a cell holds a value.
type branch struct {
	cell  search.Cell
	value puzzle.Value
}

func (b branch) takenBy(g puzzle.Grid) bool { return g[b.cell] == b.value }

// among returns the grids that take b.
func (b branch) among(grids []puzzle.Grid) []puzzle.Grid {
	var taking []puzzle.Grid
	for _, g := range grids {
		if b.takenBy(g) {
			taking = append(taking, g)
		}
	}
	return taking
}

const (
	// constrainedWeight is what a cell weighs for being in a sum, a pair or the like.
	// Any other weighs 1, and each recent dead end at a cell adds 1.
	constrainedWeight = 100
	// halfLife is the number of dead ends after which those before count half.
	halfLife = 256
)

// A brancher chooses where to cut. It takes the troublesome cells first, so that
// the many solutions differ only in the others, which cost little to fill. This
// is the dom/wdeg heuristic of constraint solvers.
type brancher struct {
	isMagic      bool
	weights      []float64 // by cell
	deadEnds     []float64 // by cell
	sinceHalving int       // dead ends
}

func newBrancher(p *puzzle.Puzzle) *brancher {
	l := layout.Of(p)
	b := &brancher{
		isMagic:  p.Shape().Kind == puzzle.KindMagic,
		weights:  slices.Repeat([]float64{1}, int(l.Cells)),
		deadEnds: make([]float64, l.Cells),
	}
	for c := range b.weights {
		constraints := len(l.SumsOf[c]) + len(l.ArcsOf[c]) + len(l.DiagramsOf[c]) + len(l.CircuitsOf[c])
		if constraints > 0 {
			b.weights[c] = constrainedWeight
		}
	}
	return b
}

func (b *brancher) clone() *brancher {
	clone := *b
	clone.deadEnds = slices.Clone(b.deadEnds)
	return &clone
}

func (b *brancher) noteDeadEnd(cell search.Cell) {
	b.deadEnds[cell]++
	b.sinceHalving++
	if b.sinceHalving < halfLife {
		return
	}
	b.sinceHalving = 0
	for c := range b.deadEnds {
		b.deadEnds[c] /= 2
	}
}

func (b *brancher) isOpenMagicSquare(space *search.Space) bool {
	return b.isMagic && space.IsWideOpen()
}

// branches appends to dst assumptions of which each solution keeps to exactly one:
// the values of a cell, or in an open magic square the places of a value, which
// tell more. A full space has none.
func (b *brancher) branches(dst []branch, space *search.Space) []branch {
	candidates := space.Candidates()
	if b.isOpenMagicSquare(space) {
		return placesOfSmallestOpenValue(dst, candidates)
	}
	var best search.Cell
	bestScore := 0.0
	for c, values := range candidates {
		n := values.Len()
		if n <= 1 {
			continue
		}
		// The number of candidates matters less here than it does to find one solution.
		score := (b.weights[c] + b.deadEnds[c]) / math.Sqrt(float64(n))
		if score > bestScore {
			best = search.Cell(c)
			bestScore = score
		}
	}
	if bestScore == 0 {
		return dst
	}
	for v := range candidates[best].All() {
		dst = append(dst, branch{cell: best, value: v})
	}
	return dst
}

func placesOfSmallestOpenValue(dst []branch, candidates []puzzle.Set) []branch {
	var open puzzle.Set
	for _, values := range candidates {
		if values.Len() > 1 {
			open = open.Union(values)
		}
	}
	v := open.Min()
	for cell, values := range candidates {
		if values.Has(v) {
			dst = append(dst, branch{cell: search.Cell(cell), value: v})
		}
	}
	return dst
}
