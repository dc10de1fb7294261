package testkit

import (
	"fmt"
	"slices"

	"pgregory.net/rapid"

	"satgrid/puzzle"
)

// An expressionDrawer draws expressions on some cells, each with the function that
// works it out from their digits.
type expressionDrawer struct {
	t     *rapid.T
	cells []puzzle.Cell
	named []puzzle.Cell // those that the expressions have
}

type drawnCondition struct {
	text  string
	holds func(digits []int) bool
}

type drawnNumber struct {
	text  string
	value func(digits []int) (n int, defined bool)
}

var comparisons = map[string]func(x, y int) bool{
	"==": func(x, y int) bool { return x == y },
	"!=": func(x, y int) bool { return x != y },
	"<":  func(x, y int) bool { return x < y },
	"<=": func(x, y int) bool { return x <= y },
	">":  func(x, y int) bool { return x > y },
	">=": func(x, y int) bool { return x >= y },
}

func (e *expressionDrawer) pick(choices ...string) string {
	return rapid.SampledFrom(choices).Draw(e.t, "operator")
}

func (e *expressionDrawer) condition(depth int) drawnCondition {
	op := "comparison"
	if depth > 0 {
		op = e.pick("comparison", "comparison", "comparison", "!", "&&", "||", "==")
	}
	if op == "comparison" {
		return e.comparison(depth)
	}
	x := e.condition(depth - 1)
	if op == "!" {
		return drawnCondition{text: "!(" + x.text + ")", holds: func(d []int) bool { return !x.holds(d) }}
	}
	y := e.condition(depth - 1)
	holds := func(d []int) bool {
		switch op {
		case "&&":
			return x.holds(d) && y.holds(d)
		case "||":
			return x.holds(d) || y.holds(d)
		}
		return x.holds(d) == y.holds(d)
	}
	return drawnCondition{text: fmt.Sprintf("(%s) %s (%s)", x.text, op, y.text), holds: holds}
}

func (e *expressionDrawer) comparison(depth int) drawnCondition {
	op := e.pick("==", "==", "!=", "<", "<=", ">", ">=")
	x, y := e.number(depth), e.number(depth)
	holds := func(d []int) bool {
		left, hasLeft := x.value(d)
		right, hasRight := y.value(d)
		return hasLeft && hasRight && comparisons[op](left, right)
	}
	return drawnCondition{text: fmt.Sprintf("%s %s %s", x.text, op, y.text), holds: holds}
}

func (e *expressionDrawer) number(depth int) drawnNumber {
	op := e.pick("cell", "cell", "cell", "constant")
	if depth > 0 {
		op = e.pick(op, "+", "+", "-", "*", "/", "%", "min", "max", "abs", "count")
	}
	switch op {
	case "cell":
		i := rapid.IntRange(0, len(e.cells)-1).Draw(e.t, "cell")
		e.named = append(e.named, e.cells[i])
		return drawnNumber{text: e.cells[i].String(), value: func(d []int) (int, bool) { return d[i], true }}
	case "constant":
		n := rapid.IntRange(-2, 10).Draw(e.t, "constant")
		return drawnNumber{text: fmt.Sprint(n), value: func([]int) (int, bool) { return n, true }}
	case "abs":
		x := e.number(depth - 1)
		return drawnNumber{text: "abs(" + x.text + ")", value: func(d []int) (int, bool) {
			n, defined := x.value(d)
			return max(n, -n), defined
		}}
	case "count":
		x, y := e.condition(depth-1), e.condition(depth-1)
		return drawnNumber{text: fmt.Sprintf("count(%s, %s)", x.text, y.text), value: func(d []int) (int, bool) {
			return len(slices.DeleteFunc([]bool{x.holds(d), y.holds(d)}, func(holds bool) bool { return !holds })), true
		}}
	}
	return binary(op, e.number(depth-1), e.number(depth-1))
}

func binary(op string, x, y drawnNumber) drawnNumber {
	text := fmt.Sprintf("(%s %s %s)", x.text, op, y.text)
	if op == "min" || op == "max" {
		text = fmt.Sprintf("%s(%s, %s)", op, x.text, y.text)
	}
	return drawnNumber{text: text, value: func(d []int) (int, bool) {
		left, hasLeft := x.value(d)
		right, hasRight := y.value(d)
		dividesByZero := (op == "/" || op == "%") && right == 0
		if !hasLeft || !hasRight || dividesByZero {
			return 0, false
		}
		switch op {
		case "+":
			return left + right, true
		case "-":
			return left - right, true
		case "*":
			return left * right, true
		case "/":
			return left / right, true
		case "%":
			return left % right, true
		case "min":
			return min(left, right), true
		}
		return max(left, right), true
	}}
}
