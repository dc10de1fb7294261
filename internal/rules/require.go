package rules

import (
	"go/token"
	"math"

	"satgrid/internal/circuit"
	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that package circuit compiles.

// require makes a constraint of each condition that "&&" joins at the top.
func require(b *board, l Line) puzzle.Rule {
	c := compiler{Builder: b.circuits, board: b, cells: l.Cells}
	var rule puzzle.Rule
	for _, e := range joinedBy(token.LAND, l.expression, nil) {
		addConstraints(&rule, c.require(e))
	}
	return rule
}

// sameValues compares each list with the first: each digit is in both as often.
func sameValues(b *board, l Line) puzzle.Rule {
	if len(l.Lists[0]) == 1 {
		return b.relate(geometry.Steps(l.Cells), equal)
	}
	rule := sameTotals(l.Lists...) // that follows, and much is deduced from it
	for digit := b.shape.Digit(1); digit <= b.shape.Digit(b.shape.MaxValue()); digit++ {
		countOf := func(cells []puzzle.Cell, each int64) []circuit.Term {
			terms := make([]circuit.Term, len(cells))
			for i, c := range cells {
				terms[i] = b.circuits.Map(b.circuits.Digit(c), func(d int64) int64 {
					return each * circuit.Truth(d == int64(digit))
				})
			}
			return terms
		}
		for _, cells := range l.Lists[1:] {
			if b.circuits.Err() != nil {
				return rule
			}
			difference := b.circuits.Sign(append(countOf(l.Lists[0], 1), countOf(cells, -1)...))
			addConstraints(&rule, b.circuits.Require(b.circuits.Not(difference)))
		}
	}
	return rule
}

// joinedBy appends to list the operands of a chain of one operator.
func joinedBy(op token.Token, e *expression, list []*expression) []*expression {
	if e.op != op {
		return append(list, e)
	}
	list = joinedBy(op, e.args[0], list)
	return joinedBy(op, e.args[1], list)
}

// A compiler makes the terms of one line's expression.
type compiler struct {
	*circuit.Builder
	board *board
	cells []puzzle.Cell
}

func (c compiler) require(e *expression) puzzle.Rule {
	if e.op != token.EQL {
		return c.Require(c.condition(e))
	}
	difference := c.difference(e)
	if sum, ok := c.AsSum(difference); ok {
		return puzzle.Rule{Sums: []puzzle.Sum{sum}}
	}
	return c.Require(c.compare(e.op, difference))
}

func (c compiler) condition(e *expression) circuit.Term {
	switch e.op {
	case token.NOT:
		return c.Not(c.condition(e.args[0]))
	case token.LAND:
		return c.All(c.conditions(joinedBy(e.op, e, nil)))
	case token.LOR:
		return c.Any(c.conditions(joinedBy(e.op, e, nil)))
	}
	return c.compare(e.op, c.difference(e))
}

func (c compiler) conditions(list []*expression) []circuit.Term {
	terms := make([]circuit.Term, len(list))
	for i, e := range list {
		terms[i] = c.condition(e)
	}
	return terms
}

// compare returns the condition that the total of some terms compares so with 0.
func (c compiler) compare(op token.Token, terms []circuit.Term) circuit.Term {
	return c.Map(c.Sign(terms), func(sign int64) int64 {
		switch {
		case sign == circuit.Undefined:
			return circuit.Truth(false)
		case sign < 0:
			return circuit.Truth(op == token.LSS || op == token.LEQ || op == token.NEQ)
		case sign > 0:
			return circuit.Truth(op == token.GTR || op == token.GEQ || op == token.NEQ)
		}
		return circuit.Truth(op == token.EQL || op == token.LEQ || op == token.GEQ)
	})
}

// difference returns the summands of e's first argument less its second.
func (c compiler) difference(e *expression) []circuit.Term {
	left := c.summands(e.args[0])
	return append(left, c.times(c.summands(e.args[1]), circuit.Constant(-1), e)...)
}

// summands returns terms that add up to e. They are kept apart for as long as
// can be, since comparing a sum costs much less than working it out.
func (c compiler) summands(e *expression) []circuit.Term {
	switch {
	case e.isCondition():
		return []circuit.Term{c.condition(e)}
	case e.op == token.INT:
		return []circuit.Term{circuit.Constant(e.number)}
	case e.op == token.IDENT:
		return []circuit.Term{c.Digit(c.cells[e.cell])}
	case e.op == token.ADD:
		return append(c.summands(e.args[0]), c.summands(e.args[1])...)
	case e.op == token.SUB:
		return c.difference(e)
	case e.op == token.MUL:
		return c.product(e)
	case e.function == "count":
		return c.conditions(e.args)
	}

	result := c.total(c.summands(e.args[0]), e)
	if e.function == "abs" {
		return []circuit.Term{c.apply(e, result, circuit.Constant(0), func(x, _ int64) int64 { return max(x, -x) })}
	}
	for _, arg := range e.args[1:] {
		result = c.apply(e, result, c.total(c.summands(arg), e), operation(e))
	}
	return []circuit.Term{result}
}

// operation returns what a division, a remainder, min or max does with two numbers.
func operation(e *expression) func(x, y int64) int64 {
	return func(x, y int64) int64 {
		switch {
		case e.function == "min":
			return min(x, y)
		case e.function == "max":
			return max(x, y)
		case y == 0:
			return circuit.Undefined
		case e.op == token.QUO:
			return x / y
		}
		return x % y
	}
}

// product multiplies out a sum that stands beside a constant.
func (c compiler) product(e *expression) []circuit.Term {
	left, right := c.summands(e.args[0]), c.summands(e.args[1])
	if areConstant(left) {
		left, right = right, left
	}
	if !areConstant(right) {
		left = []circuit.Term{c.total(left, e)}
	}
	return c.times(left, c.total(right, e), e)
}

func areConstant(terms []circuit.Term) bool {
	for _, term := range terms {
		if !term.IsConstant() {
			return false
		}
	}
	return true
}

// times multiplies each of some terms, in place, by a factor.
func (c compiler) times(terms []circuit.Term, factor circuit.Term, at *expression) []circuit.Term {
	for i, term := range terms {
		terms[i] = c.apply(at, term, factor, func(x, y int64) int64 {
			if math.Abs(float64(x)*float64(y)) > maxMagnitude {
				c.board.refuse(errOutOfRange(at.column))
				return 0
			}
			return x * y
		})
	}
	return terms
}

// total works out a sum, for use in the operation at.
func (c compiler) total(terms []circuit.Term, at *expression) circuit.Term {
	total := c.Sum(terms)
	if low, high := total.Range(); low < -maxMagnitude || high > maxMagnitude {
		c.board.refuse(errOutOfRange(at.column))
		return circuit.Constant(0)
	}
	return total
}

// apply returns f(x, y), which is undefined wherever x or y is.
func (c compiler) apply(at *expression, x, y circuit.Term, f func(x, y int64) int64) circuit.Term {
	result := c.Combine(x, y, func(x, y int64) int64 {
		if x == circuit.Undefined || y == circuit.Undefined {
			return circuit.Undefined
		}
		return f(x, y)
	})
	if err := c.Err(); err != nil {
		c.board.refuse(errorAt(at.column, "%w", err))
	}
	return result
}
