package encode

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/cnf"
	"satgrid/internal/layout"
)

// An expression says what an integer stands for: some terms and a constant, added up. The
// integers of a builder without a namer have nil for one, and so has anything made from nil.
type expression struct {
	terms    []expressionTerm
	constant int64
}

// An expressionTerm is a number that a person can work out from the grid, times a weight.
type expressionTerm struct {
	text   string
	weight int64
}

func (e *expression) times(factor int64) *expression {
	if e == nil {
		return nil
	}
	product := &expression{terms: slices.Clone(e.terms), constant: e.constant * factor}
	for i := range product.terms {
		product.terms[i].weight *= factor
	}
	return product
}

func (e *expression) plus(k int64) *expression {
	if e == nil {
		return nil
	}
	return &expression{terms: e.terms, constant: e.constant + k}
}

// expressionOfSum returns what some integers add up to.
func expressionOfSum(integers ...integer) *expression {
	if slices.ContainsFunc(integers, func(n integer) bool { return n.about == nil }) {
		return nil
	}
	sum := new(expression)
	for _, n := range integers {
		sum.terms = append(sum.terms, n.about.terms...)
		sum.constant += n.about.constant
	}
	return sum
}

// termsText returns the terms without the constant: "r1c1 - 2*r1c2".
func (e *expression) termsText() string {
	var text strings.Builder
	for i, term := range e.terms {
		switch {
		case term.weight < 0 && i == 0:
			text.WriteString("-")
		case term.weight < 0:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		}
		if size := max(term.weight, -term.weight); size != 1 {
			fmt.Fprintf(&text, "%d*", size)
		}
		text.WriteString(term.text)
	}
	return text.String()
}

// totalOf returns the expression for the values of some cells, added up. It is nil for a nil namer.
func (n *namer) totalOf(cells ...layout.Cell) *expression {
	if n == nil {
		return nil
	}
	// A cell's name stands for its digit, which may not be its value.
	valueLessDigit := int64(1 - n.shape.Digit(1))
	total := &expression{constant: valueLessDigit * int64(len(cells))}
	for _, c := range cells {
		total.terms = append(total.terms, expressionTerm{text: n.cell(c), weight: 1})
	}
	return total
}

// digitsOf returns the expressions for a cell's value less 1 in a base. They are nil for a nil namer.
func (n *namer) digitsOf(c layout.Cell, base int64) (high, low *expression) {
	if n == nil {
		return nil, nil
	}
	if base >= int64(n.shape.MaxValue()) {
		return &expression{}, n.totalOf(c).plus(-1)
	}
	fromZero := n.cell(c)
	if first := n.shape.Digit(1); first != 0 {
		fromZero = fmt.Sprintf("(%s - %d)", fromZero, first)
	}
	by := func(operator string) *expression {
		text := fmt.Sprintf("(%s %s %d)", fromZero, operator, base)
		return &expression{terms: []expressionTerm{{text: text, weight: 1}}}
	}
	return by("div"), by("mod")
}

// atLeast names a literal which says that an expression is k or more.
func (n *namer) atLeast(l cnf.Lit, e *expression, k int64) {
	n.name(l, "%s is at least %d", e.termsText(), k-e.constant)
}

// equals names a literal which says that an expression is k.
func (n *namer) equals(l cnf.Lit, e *expression, k int64) {
	n.name(l, "%s is exactly %d", e.termsText(), k-e.constant)
}
