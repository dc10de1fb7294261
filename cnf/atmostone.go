package cnf

import (
	"fmt"
	"math"
	"slices"
)

// An Encoding is a way to say that at most one of n literals is true. Under
// each, unit propagation from one true literal makes the others false.
type Encoding int

const (
	// Auto chooses by n.
	Auto Encoding = iota
	// Pairwise forbids each pair: n(n-1)/2 clauses and no new variable.
	Pairwise
	// Sequential is Sinz's counter: about 3n clauses and n variables.
	Sequential
	// Commander is Klieber and Kwon's tree: about 3n clauses and n/2 variables.
	Commander
	// Product is Chen's grid: about 2n clauses and 2√n variables.
	Product
)

var encodingNames = []string{"auto", "pairwise", "sequential", "commander", "product"}

const (
	// autoPairwiseLimit is the largest n that Auto encodes pairwise.
	autoPairwiseLimit = 12
	// recursionFloor is the largest n at which new variables save nothing.
	recursionFloor = 4
	commanderGroup = 3
)

// ParseEncoding returns the encoding whose String is name.
func ParseEncoding(name string) (Encoding, error) {
	i := slices.Index(encodingNames, name)
	if i < 0 {
		return Auto, fmt.Errorf("unknown encoding %q: want auto, pairwise, sequential, commander or product", name)
	}
	return Encoding(i), nil
}

// String returns the encoding's name in lower case.
func (e Encoding) String() string {
	if e < Auto || e > Product {
		return fmt.Sprintf("Encoding(%d)", int(e))
	}
	return encodingNames[e]
}

// ExactlyOne adds clauses that make exactly one of lits true.
func (f *Formula) ExactlyOne(e Encoding, lits []Lit) {
	f.Add(lits...)
	f.AtMostOne(e, lits)
}

// AtMostOne adds clauses that let at most one of lits be true.
func (f *Formula) AtMostOne(e Encoding, lits []Lit) {
	n := len(lits)
	switch {
	case e == Sequential:
		f.sequential(lits)
	case e == Commander && n > recursionFloor:
		f.commander(lits)
	case e == Product && n > recursionFloor:
		f.product(e, lits)
	case e == Auto && n > autoPairwiseLimit:
		f.product(e, lits)
	default:
		f.pairwise(lits)
	}
}

func (f *Formula) pairwise(lits []Lit) {
	for i, a := range lits {
		for _, b := range lits[i+1:] {
			f.Add(a.Not(), b.Not())
		}
	}
}

// sequential forbids each literal once one before it is true.
func (f *Formula) sequential(lits []Lit) {
	earlier := False // some literal before this one is true
	for i, l := range lits {
		f.Add(earlier.Not(), l.Not())
		switch {
		case i == 0:
			earlier = l
		case i < len(lits)-1:
			soFar := f.NewVars(1).Lit()
			f.Add(earlier.Not(), soFar)
			f.Add(l.Not(), soFar)
			earlier = soFar
		}
	}
}

// commander gives each few literals a commander, which is true if one of them is.
// At most one commander may be.
func (f *Formula) commander(lits []Lit) {
	var commanders []Lit
	for group := range slices.Chunk(lits, commanderGroup) {
		f.pairwise(group)
		commanders = append(commanders, f.Or(group))
	}
	f.AtMostOne(Commander, commanders)
}

// product lays lits out in a grid: two true ones would differ in row or column.
func (f *Formula) product(e Encoding, lits []Lit) {
	width := int(math.Ceil(math.Sqrt(float64(len(lits)))))
	height := (len(lits) + width - 1) / width
	lines := make([]Lit, height+width)
	for i := range lines {
		lines[i] = f.NewVars(1).Lit()
	}
	rows, columns := lines[:height], lines[height:]
	for i, l := range lits {
		f.Add(l.Not(), rows[i/width])
		f.Add(l.Not(), columns[i%width])
	}
	f.AtMostOne(e, rows)
	f.AtMostOne(e, columns)
}

// Or returns a literal that is true exactly when one or more of lits are.
func (f *Formula) Or(lits []Lit) Lit {
	switch len(lits) {
	case 0:
		return False
	case 1:
		return lits[0]
	}
	some := f.NewVars(1).Lit()
	for _, l := range lits {
		f.Add(l.Not(), some)
	}
	clause := make([]Lit, 0, 16) // a constant size keeps most clauses off the heap
	clause = append(clause, lits...)
	clause = append(clause, some.Not())
	f.Add(clause...)
	return some
}
