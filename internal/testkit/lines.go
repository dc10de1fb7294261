package testkit

import (
	"fmt"
	"slices"
	"strings"

	"pgregory.net/rapid"

	"satgrid/puzzle"
)

// A Line is a rule line with a definition of what it means.
type Line struct {
	Text  string
	cells []puzzle.Cell
	holds func(f Filling, move func(puzzle.Cell) puzzle.Cell) bool // with its cells moved
}

// Filter returns the fillings that keep to the line.
func (l Line) Filter(fillings []Filling) []Filling {
	unmoved := func(c puzzle.Cell) puzzle.Cell { return c }
	return slices.DeleteFunc(slices.Clone(fillings), func(f Filling) bool { return !l.holds(f, unmoved) })
}

// DrawLine draws rules that are joined by "not", "and" and "or", at times after "everywhere".
func (b *Board) DrawLine(t *rapid.T) Line {
	var alternatives []Line
	for range rapid.IntRange(1, 3).Draw(t, "alternatives") {
		var operands []Line
		for range rapid.IntRange(1, 2).Draw(t, "operands") {
			operand := b.DrawSimpleRule(t)
			if rapid.Bool().Draw(t, "negated") {
				operand = negate(operand)
			}
			operands = append(operands, operand)
		}
		alternatives = append(alternatives, joinLines("and", operands))
	}
	line := joinLines("or", alternatives)
	switch rapid.IntRange(0, 6).Draw(t, "everywhere") {
	case 4:
		return b.everywhere(line, false)
	case 5:
		return b.everywhere(line, true)
	case 6:
		return negate(b.everywhere(line, false))
	}
	return line
}

func negate(l Line) Line {
	holds := func(f Filling, move func(puzzle.Cell) puzzle.Cell) bool { return !l.holds(f, move) }
	return Line{Text: "not " + l.Text, cells: l.cells, holds: holds}
}

func joinLines(word string, lines []Line) Line {
	var joined Line
	var texts []string
	for _, l := range lines {
		texts = append(texts, l.Text)
		joined.cells = append(joined.cells, l.cells...)
	}
	joined.Text = strings.Join(texts, " "+word+" ")
	joined.holds = func(f Filling, move func(puzzle.Cell) puzzle.Cell) bool {
		held := 0
		for _, l := range lines {
			if l.holds(f, move) {
				held++
			}
		}
		return held == len(lines) || (word == "or" && held > 0)
	}
	return joined
}

func (b *Board) everywhere(l Line, wrapped bool) Line {
	prefix := "everywhere "
	if wrapped {
		prefix = "everywhere wrapped "
	}
	holds := func(f Filling, _ func(puzzle.Cell) puzzle.Cell) bool {
		for _, shift := range block(puzzle.Cell{Row: -b.rows, Col: -b.cols}, 2*b.rows, 2*b.cols) {
			move := func(c puzzle.Cell) puzzle.Cell {
				c = puzzle.Cell{Row: c.Row + shift.Row, Col: c.Col + shift.Col}
				if wrapped {
					c = puzzle.Cell{Row: (c.Row + b.rows) % b.rows, Col: (c.Col + b.cols) % b.cols}
				}
				return c
			}
			fallsOff := slices.ContainsFunc(l.cells, func(c puzzle.Cell) bool { return !b.has(move(c)) })
			if !fallsOff && !l.holds(f, move) {
				return false
			}
		}
		return true
	}
	return Line{Text: prefix + l.Text, cells: l.cells, holds: holds}
}

// DrawSimpleRule draws one rule on some cells, or an expression.
func (b *Board) DrawSimpleRule(t *rapid.T) Line {
	all := b.Cells()
	cells := rapid.SliceOfNDistinct(rapid.SampledFrom(all), 2, min(4, len(all)), rapid.ID).Draw(t, "cells")
	digitsOf := func(f Filling, move func(puzzle.Cell) puzzle.Cell) []int {
		digits := make([]int, len(cells))
		for i, c := range cells {
			if b.has(move(c)) { // an expression need not name them all
				digits[i] = f.At(move(c))
			}
		}
		return digits
	}

	if rapid.IntRange(0, 2).Draw(t, "expression") == 2 {
		e := expressionDrawer{t: t, cells: cells}
		condition := e.condition(2)
		holds := func(f Filling, move func(puzzle.Cell) puzzle.Cell) bool { return condition.holds(digitsOf(f, move)) }
		if len(e.named) > 0 {
			return Line{Text: "require " + condition.text, cells: e.named, holds: holds}
		}
	}
	d := rapid.SampledFrom(definitions).Draw(t, "variant")
	if d.cells != 0 {
		if len(cells) < d.cells {
			d = definitions[0]
		} else {
			cells = cells[:d.cells]
		}
	}
	n := d.number(t, b, len(cells))
	text := strings.ReplaceAll(d.words, "N", fmt.Sprint(n))
	for i, c := range cells {
		if d.splitAt != 0 && i == d.splitAt {
			text += " ="
		}
		text += fmt.Sprint(" ", c)
	}
	holds := func(f Filling, move func(puzzle.Cell) puzzle.Cell) bool { return d.holds(b, n, digitsOf(f, move)) }
	return Line{Text: text, cells: cells, holds: holds}
}
