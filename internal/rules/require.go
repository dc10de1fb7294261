package rules

import (
	"go/token"
	"math"

	"satgrid/internal/circuit"
	"satgrid/puzzle"
)

// This file has the meaning of "require", whose expression it compiles with package circuit.

// require makes a separate constraint of each condition that the outermost "&&"
// joins, since more is deduced from small constraints.
func require(b *board, l Line) puzzle.Rule {
	c := compiler{Builder: b.circuits, board: b, cells: l.Cells}
	var rule puzzle.Rule
	for _, e := range joinedBy(token.LAND, l.expression, nil) {
		addConstraints(&rule, c.require(e))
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
	cells []puzzle.Cell // those of the line, to which its expression has indexes
}

// require returns the constraint that a condition holds. A linear equation becomes a sum.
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

// condition returns the term that is 1 where e holds, and 0 elsewhere.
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

// compare returns the condition "total op 0", for the total of some terms. It is
// false after a division by zero, whatever the operator.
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
	right := c.summands(e.args[1])
	return append(left, c.times(right, circuit.Constant(-1), e)...)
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
	case e.function == "abs":
		return []circuit.Term{c.absolute(e)}
	}
	return []circuit.Term{c.fold(e)}
}

// absolute works out a call of abs.
func (c compiler) absolute(e *expression) circuit.Term {
	argument := c.total(c.summands(e.args[0]), e)
	unused := circuit.Constant(0) // apply takes two terms
	return c.apply(e, argument, unused, func(x, _ int64) int64 { return max(x, -x) })
}

// fold works out a division, a remainder, min or max, from the first argument to the last.
func (c compiler) fold(e *expression) circuit.Term {
	result := c.total(c.summands(e.args[0]), e)
	for _, arg := range e.args[1:] {
		next := c.total(c.summands(arg), e)
		result = c.apply(e, result, next, operation(e))
	}
	return result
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

// product returns the summands of a multiplication. A sum times a constant is
// multiplied out, so that its terms stay apart. Any other product is one term.
func (c compiler) product(e *expression) []circuit.Term {
	left := c.summands(e.args[0])
	right := c.summands(e.args[1])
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

// times multiplies each of some terms, in place, by a factor. An error points to at.
func (c compiler) times(terms []circuit.Term, factor circuit.Term, at *expression) []circuit.Term {
	for i, term := range terms {
		terms[i] = c.apply(at, term, factor, func(x, y int64) int64 {
			// The test is in floating point, since x * y may overflow.
			if math.Abs(float64(x)*float64(y)) > maxMagnitude {
				c.board.refuse(errOutOfRange(at.column))
				return 0
			}
			return x * y
		})
	}
	return terms
}

// total works out a sum. An error points to at, the operation that needs it.
func (c compiler) total(terms []circuit.Term, at *expression) circuit.Term {
	total := c.Sum(terms)
	if low, high := total.Range(); low < -maxMagnitude || high > maxMagnitude {
		c.board.refuse(errOutOfRange(at.column))
		return circuit.Constant(0)
	}
	return total
}

// apply returns f(x, y), which is undefined wherever x or y is. An error points to at.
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
