package presolve

import (
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// balanceRounds finds most of the refutations that any number would.
const balanceRounds = 12

// proofMargin is far above any rounding error, relative to the numbers compared.
const proofMargin = 1e-6

// An arrangement is a grid that holds each value once, under sums: the shape of
// a magic square's rules. There the sums compete for the same large and small
// values, which no deduction on a single sum can see.
type arrangement struct {
	sums []layout.Sum

	cells        []layout.Cell // the open ones, by falling weight
	values       []puzzle.Value
	weight, fill []float64 // by cell
	miss, mixed  []float64 // by sum
}

// newArrangement returns nil for rules of any other shape.
func newArrangement(l *layout.Layout) *arrangement {
	if !l.Arranged() {
		return nil
	}
	return &arrangement{
		sums:   l.Sums,
		weight: make([]float64, l.Cells), fill: make([]float64, l.Cells),
		miss: make([]float64, len(l.Sums)), mixed: make([]float64, len(l.Sums)),
	}
}

// balances returns false if not even a blend of arrangements meets all the sums.
//
// It is Gilbert's algorithm. Mixed is how far the best blend so far misses each
// sum. Adding the sums up with those misses as factors gives each cell a weight,
// and the arrangement that puts the smallest values on the largest weights makes
// that one sum as small as it can be. If it is still too large, there is no
// solution. If not, blending that arrangement in gets closer.
func (a *arrangement) balances(candidates []puzzle.Set) bool {
	var pool puzzle.Set
	a.cells = a.cells[:0]
	for c, values := range candidates {
		if a.fill[c] = float64(values.Min()); values.Len() > 1 {
			a.cells, pool = append(a.cells, layout.Cell(c)), pool.Union(values)
		}
	}
	a.values = slices.AppendSeq(a.values[:0], pool.All())
	clear(a.weight)
	clear(a.mixed)
	for round := range balanceRounds {
		a.arrange()
		var mixedSquared, product, missSquared float64
		for i, miss := range a.miss {
			mixedSquared += a.mixed[i] * a.mixed[i]
			product += a.mixed[i] * miss
			missSquared += miss * miss
		}
		if product > proofMargin*(1+mixedSquared+missSquared) {
			return false
		}
		share := 1.0
		if round > 0 {
			if mixedSquared < 1 {
				return true
			}
			share = (mixedSquared - product) / (mixedSquared - 2*product + missSquared)
		}
		a.blend(share)
	}
	return true
}

// arrange fills the open cells against their weights, and works out the misses.
func (a *arrangement) arrange() {
	// Insertion sort is quickest here: the order changes little between rounds.
	for i, c := range a.cells {
		for ; i > 0 && a.weight[a.cells[i-1]] < a.weight[c]; i-- {
			a.cells[i] = a.cells[i-1]
		}
		a.cells[i] = c
	}
	for i, c := range a.cells {
		a.fill[c] = float64(a.values[i])
	}
	for i := range a.sums {
		miss := -float64(a.sums[i].Total)
		for _, t := range a.sums[i].Terms {
			miss += float64(t.Weight) * a.fill[t.Cell]
		}
		a.miss[i] = miss
	}
}

func (a *arrangement) blend(share float64) {
	clear(a.weight)
	for i := range a.sums {
		a.mixed[i] += share * (a.miss[i] - a.mixed[i])
		for _, t := range a.sums[i].Terms {
			a.weight[t.Cell] += a.mixed[i] * float64(t.Weight)
		}
	}
}

// Promising returns the candidate of c that is likeliest to leave a solution. In
// an arrangement that is the extreme which its sums are short of: it keeps them
// level, and saves for last the middling values, which combine in most ways.
func (s *State) Promising(c layout.Cell, candidates puzzle.Set) puzzle.Value {
	if s.arrangement == nil {
		return candidates.Min()
	}
	middle, shortfall := float64(s.layout.MaxValue+1)/2, 0.0
	for _, i := range s.layout.SumsOf[c] {
		if i < len(s.arrangement.sums) && s.layout.Sums[i].Cage {
			open := s.layout.Sums[i].Open(s.terms[:0], s.candidates)
			shortfall += float64(open.Total)/float64(len(open.Terms)) - middle
		}
	}
	if shortfall > 0 {
		return candidates.Max()
	}
	return candidates.Min()
}
