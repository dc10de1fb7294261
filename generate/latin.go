package generate

import (
	"context"
	"math/rand/v2"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// randomLatinSquare draws from all Latin squares of an order about evenly, by the Markov
// chain of Jacobson and Matthews. It needs no search, so it is quick at any order.
func randomLatinSquare(ctx context.Context, order int, random *rand.Rand) (puzzle.Grid, error) {
	cube := incidenceCube{order: order, lines: make([]cubeLine, axes*order*order), random: random}
	rows := random.Perm(order)
	cols := random.Perm(order)
	for row := range order {
		for col := range order {
			cube.set(point{row, col, (rows[row] + cols[col]) % order})
		}
	}

	// A step has about as many moves as the order, so this comes to the customary order³ moves.
	for range order * (order - 1) {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		cube.step()
	}

	square := make(puzzle.Grid, 0, order*order)
	for row := range order {
		for col := range order {
			square = append(square, puzzle.Value(1+cube.line(valueAxis, row, col).ones[0]))
		}
	}
	return square, nil
}

// An incidenceCube has 1 where a row and a column hold a value, and else 0. During a step one
// entry may be -1. Each line along an axis always sums to 1.
type incidenceCube struct {
	order  int
	lines  []cubeLine
	random *rand.Rand
}

const (
	rowAxis = iota
	colAxis
	valueAxis
	axes
)

// A point is an entry of the cube. Each part counts from 0.
type point struct{ row, col, value int }

// A cubeLine lists where it has a 1. One that passes through the -1 has two.
type cubeLine struct {
	ones  [2]int
	count int
}

func (l *cubeLine) add(place int) {
	l.ones[l.count] = place
	l.count++
}

func (l *cubeLine) remove(place int) {
	if l.ones[0] == place {
		l.ones[0] = l.ones[1]
	}
	l.count--
}

// line returns the line along an axis that has i and j for its other two parts.
func (c *incidenceCube) line(axis, i, j int) *cubeLine {
	return &c.lines[(axis*c.order+i)*c.order+j]
}

// set turns a 0 into a 1.
func (c *incidenceCube) set(p point) {
	c.line(rowAxis, p.col, p.value).add(p.row)
	c.line(colAxis, p.row, p.value).add(p.col)
	c.line(valueAxis, p.row, p.col).add(p.value)
}

// clear turns a 1 into a 0.
func (c *incidenceCube) clear(p point) {
	c.line(rowAxis, p.col, p.value).remove(p.row)
	c.line(colAxis, p.row, p.value).remove(p.col)
	c.line(valueAxis, p.row, p.col).remove(p.value)
}

// isSet reports whether p is 1, in a line that has only one.
func (c *incidenceCube) isSet(p point) bool {
	return c.line(valueAxis, p.row, p.col).ones[0] == p.value
}

// step goes from one Latin square to the next, through any improper ones between. A move adds
// 1 and -1 in turn to the corners of the box from p to q, which keeps each line's sum.
func (c *incidenceCube) step() {
	p := c.randomZero()
	q := c.opposite(p)
	c.set(p)
	for {
		isProper := c.isSet(q)
		if isProper {
			c.clear(q)
		}
		c.clear(point{q.row, p.col, p.value})
		c.clear(point{p.row, q.col, p.value})
		c.clear(point{p.row, p.col, q.value})
		c.set(point{p.row, q.col, q.value})
		c.set(point{q.row, p.col, q.value})
		c.set(point{q.row, q.col, p.value})
		if isProper {
			return
		}
		p = q // which is now -1, and the next move makes 0
		q = c.opposite(p)
	}
}

func (c *incidenceCube) randomZero() point {
	for {
		p := point{c.random.IntN(c.order), c.random.IntN(c.order), c.random.IntN(c.order)}
		if !c.isSet(p) {
			return p
		}
	}
}

// opposite returns the far corner of a box that has a 1 on each line through p.
func (c *incidenceCube) opposite(p point) point {
	anyOne := func(l *cubeLine) int { return l.ones[c.random.IntN(l.count)] }
	return point{
		row:   anyOne(c.line(rowAxis, p.col, p.value)),
		col:   anyOne(c.line(colAxis, p.row, p.value)),
		value: anyOne(c.line(valueAxis, p.row, p.col)),
	}
}
