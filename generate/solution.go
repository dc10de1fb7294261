package generate

import (
	"cmp"
	"errors"

	"satgrid/lexmin"
	"satgrid/puzzle"
)

// randomSolution returns a grid that keeps to the compiled rules, or nil if there is none.
func (d *draft) randomSolution() (puzzle.Grid, error) {
	size := d.shape().Size
	isPlainLatinSquare := d.blank.Shape() == puzzle.Latin(size) && !d.hasExtraRules()
	if isPlainLatinSquare {
		return randomLatinSquare(d.ctx, size, d.random)
	}
	return d.firstSolution(d.randomOrder())
}

// A valueOrder compares two values of a cell, as lexmin.SolveFunc asks.
type valueOrder func(cell int, a, b puzzle.Value) int

// firstSolution returns the grid that comes first in an order, or nil if the rules admit
// none. Unlike the one that a solver happens upon, it is the same everywhere.
func (d *draft) firstSolution(order valueOrder) (puzzle.Grid, error) {
	opts := d.opts
	opts.NoPresolve = false // on an empty grid the plain loop would take far too long
	opts.Progress = nil
	grid, err := lexmin.SolveFunc(d.ctx, d.blank, order, opts)
	if errors.Is(err, puzzle.ErrNoSolution) {
		return nil, nil
	}
	return grid, err
}

// randomOrder gives each cell its own order of the values.
func (d *draft) randomOrder() valueOrder {
	salt := d.random.Uint64()
	rank := func(cell int, v puzzle.Value) uint64 {
		const aboveAnyValue = 256
		return scramble(salt + uint64(cell)*aboveAnyValue + uint64(v))
	}
	// The highest rank comes first.
	return func(cell int, a, b puzzle.Value) int { return cmp.Compare(rank(cell, b), rank(cell, a)) }
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x *= 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
