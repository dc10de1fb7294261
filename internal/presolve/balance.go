package presolve

import (
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// More rounds than balanceRounds seldom refute anything more.
const balanceRounds = 12

// proofMargin is far above any rounding error, relative to the numbers compared.
const proofMargin = 1e-6

// A balancer deduces for a grid that holds each value once, under sums: a magic
// square. There the sums compete for the same large and small values, which no
// deduction on a single sum can see.
type balancer struct {
	sums []layout.Sum

	cells  []layout.Cell  // the open ones, by falling weight
	values []puzzle.Value // those left for them, rising

	weight  []float64 // by cell
	filling []float64 // by cell: its value in the latest permutation
	// By sum: how far the latest permutation misses its total, and how far the
	// best weighted average of permutations so far does.
	miss, averageMiss []float64
}

// newBalancer returns nil for rules of any other shape.
func newBalancer(l *layout.Layout) *balancer {
	if !l.IsPermutation() || len(l.Sums) == 0 {
		return nil
	}
	return &balancer{
		sums:        l.Sums,
		weight:      make([]float64, l.Cells),
		filling:     make([]float64, l.Cells),
		miss:        make([]float64, len(l.Sums)),
		averageMiss: make([]float64, len(l.Sums)),
	}
}

// canBalance returns false if not even a weighted average of permutations meets
// all the sums, and so certainly no single one does.
//
// It is Gilbert's algorithm. Adding the sums up, with the misses of the best
// average so far as factors, gives each cell a weight. The permutation that puts
// the smallest values on the largest weights makes that one sum as small as it
// can be. If it is still too large, there is no solution. If not, taking that
// permutation into the average gets closer.
func (b *balancer) canBalance(candidates []puzzle.Set) bool {
	b.reset(candidates)
	for round := range balanceRounds {
		b.permute()
		var averageSquared, product, missSquared float64
		for i, miss := range b.miss {
			averageSquared += b.averageMiss[i] * b.averageMiss[i]
			product += b.averageMiss[i] * miss
			missSquared += miss * miss
		}
		if product > proofMargin*(1+averageSquared+missSquared) {
			return false
		}
		switch {
		case round == 0:
			b.average(1)
		case averageSquared < 1:
			return true
		default:
			// This share brings the average nearest to missing nothing.
			b.average((averageSquared - product) / (averageSquared - 2*product + missSquared))
		}
	}
	return true
}

func (b *balancer) reset(candidates []puzzle.Set) {
	var left puzzle.Set
	b.cells = b.cells[:0]
	for c, values := range candidates {
		b.filling[c] = float64(values.Min())
		if values.Len() > 1 {
			b.cells = append(b.cells, layout.Cell(c))
			left = left.Union(values)
		}
	}
	b.values = slices.AppendSeq(b.values[:0], left.All())
	clear(b.weight)
	clear(b.averageMiss)
}

// permute fills the open cells against their weights, and works out the misses.
func (b *balancer) permute() {
	// Insertion sort is quickest here: the order changes little between rounds.
	for i, c := range b.cells {
		for i > 0 && b.weight[b.cells[i-1]] < b.weight[c] {
			b.cells[i] = b.cells[i-1]
			i--
		}
		b.cells[i] = c
	}
	for i, c := range b.cells {
		b.filling[c] = float64(b.values[i])
	}
	for i := range b.sums {
		miss := -float64(b.sums[i].Total)
		for _, term := range b.sums[i].Terms {
			miss += float64(term.Weight) * b.filling[term.Cell]
		}
		b.miss[i] = miss
	}
}

// average gives the latest permutation a share in the average, and weighs the cells anew.
func (b *balancer) average(share float64) {
	clear(b.weight)
	for i := range b.sums {
		b.averageMiss[i] += share * (b.miss[i] - b.averageMiss[i])
		for _, term := range b.sums[i].Terms {
			b.weight[term.Cell] += b.averageMiss[i] * float64(term.Weight)
		}
	}
}

// Promising returns the candidate of c that is likeliest to leave a solution. In
// a magic square that is the extreme which its sums are short of: it keeps them
// level, and saves for last the middling values, which combine most freely.
func (s *State) Promising(c layout.Cell, candidates puzzle.Set) puzzle.Value {
	if s.balancer == nil {
		return candidates.Min()
	}
	middle := float64(s.layout.MaxValue+1) / 2
	shortfall := 0.0
	for _, i := range s.layout.SumsOf[c] {
		sum := &s.layout.Sums[i]
		isImplied := i >= len(s.balancer.sums)
		if isImplied || !sum.Cage {
			continue
		}
		open := sum.Open(s.scratch.terms[:0], s.candidates)
		neededPerCell := float64(open.Total) / float64(len(open.Terms))
		shortfall += neededPerCell - middle
	}
	if shortfall > 0 {
		return candidates.Max()
	}
	return candidates.Min()
}
