package links

import (
	"fmt"
	"strings"

	"satgrid/puzzle"
)

// These write "require" lines, for the constraints of Sudoku Maker that no
// variant has a word for.

// maxRequirement is the length in bytes past which a requirement goes on in a
// new line. It is well within what one expression may have.
const maxRequirement = 10_000

// A requirement gathers conditions that must all hold into one "require" line.
type requirement struct {
	maker      *maker
	conditions []string
	length     int // of all the conditions
}

func (m *maker) newRequirement() *requirement {
	return &requirement{maker: m}
}

// add takes a condition, which may have "||" only inside brackets.
func (r *requirement) add(condition string) {
	if r.length+len(condition) > maxRequirement {
		r.end()
	}
	r.conditions = append(r.conditions, condition)
	r.length += len(condition)
}

// end adds the line of the conditions so far, if there are any.
func (r *requirement) end() {
	if len(r.conditions) > 0 {
		r.maker.addLine("require " + strings.Join(r.conditions, " && "))
	}
	r.conditions = nil
	r.length = 0
}

// countOf returns the expression for how many of some cells meet a condition.
func countOf(cells []puzzle.Cell, condition func(puzzle.Cell) string) string {
	conditions := make([]string, len(cells))
	for i, c := range cells {
		conditions[i] = condition(c)
	}
	return "count(" + strings.Join(conditions, ", ") + ")"
}

// countAmong returns the expression for how many of some cells hold one of the values.
func (m *maker) countAmong(cells []puzzle.Cell, values puzzle.Set) string {
	return countOf(cells, func(c puzzle.Cell) string { return m.holdsOneOf(c, values) })
}

// holdsOneOf returns the condition that a cell holds one of the values, of which there is at least one.
func (m *maker) holdsOneOf(c puzzle.Cell, values puzzle.Set) string {
	low, high := values.Min(), values.Max()
	if low < high && values == puzzle.Between(low, high) {
		return fmt.Sprintf("%v >= %d && %[1]v <= %[3]d", c, m.Shape.Digit(low), m.Shape.Digit(high))
	}
	var alternatives []string
	for v := range values.All() {
		alternatives = append(alternatives, fmt.Sprintf("%v == %d", c, m.Shape.Digit(v)))
	}
	return strings.Join(alternatives, " || ")
}
