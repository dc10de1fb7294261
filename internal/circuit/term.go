// Package circuit compiles arithmetic and logic on cells to the look-up tables of
// a puzzle.Circuit.
//
// A cell has few values, and so has anything that is worked out from a few cells.
// So a [Term] simply lists the numbers that it can come to. A signal is an index
// into that list: with the digits 1 to 9, "2 * r1c1" has the signals 0 to 8, which
// stand for 2, 4 and so on up to 18.
//
// An operation on two terms is a gate, whose table has the result for each pair of
// their numbers. An operation on one term, or with a constant, only changes its
// list. The cost of an expression thus grows with its length and the sizes of those
// lists, and not with the ways to fill its cells.
//
// A condition is a term that is 1 if it holds and 0 if not. [Builder.Require] turns
// one into a rule, and [Builder.Holds] turns a rule into one.
package circuit

import (
	"errors"
	"math"

	"satgrid/puzzle"
)

// Undefined is what a division by zero comes to. No other result is near it.
const Undefined int64 = math.MinInt64

// maxEntries bounds the tables of all of a puzzle's gates, and so the work of
// making them, to about a tenth of a second.
const maxEntries = 4_000_000

// ErrTooLarge is the error of a Builder whose tables have passed their limit.
var ErrTooLarge = errors.New("the puzzle's own rules are past the limit of 4000000 table entries")

// A Term is a number that depends on some cells. It is never modified.
type Term struct {
	node    *node   // nil for a constant
	numbers []int64 // for each signal of the node; a constant has one
}

// A node is a cell, whose signal is its value less 1, or else a gate.
type node struct {
	cell puzzle.Cell

	left, right operand
	table       [][]int // nil for a cell
	inputs      int     // how many cells the tree under it reads, with repeats
}

// An operand is a node as a gate reads it.
type operand struct {
	node  *node
	place []int // for each of its signals, the row or the column of the gate's table
}

// isCell is false for a gate, and for the nil node of a constant.
func (n *node) isCell() bool { return n != nil && n.table == nil }

// Constant returns the term that is n whatever the cells hold.
func Constant(n int64) Term { return Term{numbers: []int64{n}} }

// IsConstant reports whether t reads no cell.
func (t Term) IsConstant() bool { return t.node == nil }

// Range returns the least and the most that t can come to, Undefined apart. If it
// is never defined, both are 0.
func (t Term) Range() (low, high int64) {
	low, high = math.MaxInt64, math.MinInt64
	for _, n := range t.numbers {
		if n != Undefined {
			low = min(low, n)
			high = max(high, n)
		}
	}
	if low > high {
		return 0, 0
	}
	return low, high
}

// A Builder makes the terms of one puzzle. Once it has failed, its results mean nothing.
type Builder struct {
	shape   puzzle.Shape
	entries int // in all the tables so far; past maxEntries, the builder has failed
}

// NewBuilder returns a Builder for the cells of a board.
func NewBuilder(shape puzzle.Shape) *Builder { return &Builder{shape: shape} }

// Err returns ErrTooLarge if the builder has failed, and otherwise nil.
func (b *Builder) Err() error {
	if b.entries > maxEntries {
		return ErrTooLarge
	}
	return nil
}

// spend counts table entries, and reports whether there is room for them.
func (b *Builder) spend(rows, columns int) bool {
	total := int64(b.entries) + int64(rows)*int64(columns)
	b.entries = int(min(total, maxEntries+1)) // it stops just past the limit, so it cannot overflow
	return b.Err() == nil
}

// Digit returns the digit in a cell.
func (b *Builder) Digit(c puzzle.Cell) Term {
	return b.Map(b.value(c), func(v int64) int64 { return int64(b.shape.Digit(puzzle.Value(v))) })
}

// value returns the puzzle.Value in a cell.
func (b *Builder) value(c puzzle.Cell) Term {
	values := make([]int64, b.shape.MaxValue())
	for i := range values {
		values[i] = int64(i + 1)
	}
	return Term{node: &node{cell: c, inputs: 1}, numbers: values}
}

// Map returns f(x).
func (b *Builder) Map(x Term, f func(int64) int64) Term {
	if !b.spend(len(x.numbers), 1) {
		return Constant(0)
	}
	numbers := make([]int64, len(x.numbers))
	for signal, n := range x.numbers {
		numbers[signal] = f(n)
	}
	return Term{node: x.node, numbers: numbers}
}

// Combine returns f(x, y).
func (b *Builder) Combine(x, y Term, f func(x, y int64) int64) Term {
	switch {
	case x.IsConstant():
		return b.Map(y, func(n int64) int64 { return f(x.numbers[0], n) })
	case y.IsConstant():
		return b.Map(x, func(n int64) int64 { return f(n, y.numbers[0]) })
	case x.node.isCell() && y.node.isCell() && x.node.cell == y.node.cell:
		// Both have the same signal, so no gate is needed.
		numbers := make([]int64, len(x.numbers))
		for signal := range numbers {
			numbers[signal] = f(x.numbers[signal], y.numbers[signal])
		}
		return Term{node: x.node, numbers: numbers}
	}
	return b.gate(x, y, f)
}

// gate returns f(x, y) as a new node. Its table has a row for each different number
// of x, and a column for each of y.
func (b *Builder) gate(x, y Term, f func(x, y int64) int64) Term {
	var xs, ys, results numbering[int64]
	n := &node{
		left:   operand{node: x.node, place: xs.ofAll(x.numbers)},
		right:  operand{node: y.node, place: ys.ofAll(y.numbers)},
		inputs: x.node.inputs + y.node.inputs,
	}
	if !b.spend(len(xs.items), len(ys.items)) {
		return Constant(0)
	}
	for _, left := range xs.items {
		row := make([]int, len(ys.items))
		for column, right := range ys.items {
			row[column] = results.of(f(left, right))
		}
		n.table = append(n.table, row)
	}
	return Term{node: n, numbers: results.items}
}
