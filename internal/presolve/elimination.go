package presolve

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

const (
	// eliminationRounds is how often each equation is used as the pivot.
	eliminationRounds = 4
	// These keep elimination far from overflow.
	maxCoefficient = 1000
	maxTotal       = 1 << 30
)

// shortConsequences returns new equations with few unknowns that follow from the
// given ones, shortest first. They turn up as rows during Gaussian elimination,
// so it pivots at random from one reduced form of the system to the next.
func shortConsequences(rows []equation, longest int) []equation {
	sys := system{
		rows:    rows,
		longest: longest,
		random:  rand.New(rand.NewPCG(1, 1)), // a fixed seed, as output must not vary
		seen:    map[string]bool{},
	}
	for _, row := range rows {
		sys.remember(row)
	}
	for range eliminationRounds {
		for i := range rows {
			sys.pivot(i)
		}
	}
	slices.SortStableFunc(sys.short, func(a, b equation) int { return cmp.Compare(a.length(), b.length()) })
	return sys.short
}

type system struct {
	rows    []equation
	longest int // of the rows that are kept
	random  *rand.Rand
	seen    map[string]bool
	short   []equation
}

// pivot removes one unknown of a row from all other rows. It takes only one with
// the coefficient 1 or -1, which keeps the arithmetic in whole numbers.
func (sys *system) pivot(index int) {
	row := sys.rows[index]
	var nonZero, units []int
	for column, a := range row {
		if a != 0 {
			nonZero = append(nonZero, column)
		}
	}
	for column, a := range row.coefficients() {
		if abs(a) == 1 {
			units = append(units, column)
		}
	}
	if len(units) == 0 || !row.isSmall() {
		return
	}

	column := units[sys.random.IntN(len(units))]
	for i, other := range sys.rows {
		factor := other[column] * row[column]
		if factor == 0 || i == index || abs(factor) > maxCoefficient {
			continue
		}
		for _, k := range nonZero {
			other[k] -= factor * row[k]
		}
		other.normalise()
		if other.length() <= sys.longest && other.isSmall() && sys.remember(other) {
			sys.short = append(sys.short, slices.Clone(other))
		}
	}
}

// remember notes a row, and reports whether it says something new.
func (sys *system) remember(row equation) bool {
	var key []byte
	for column, a := range row {
		if a != 0 {
			key = binary.AppendVarint(key, int64(column))
			key = binary.AppendVarint(key, a)
		}
	}
	if key == nil || sys.seen[string(key)] {
		return false
	}
	sys.seen[string(key)] = true
	return true
}

// An equation has a coefficient for each unknown, and last its total.
type equation []int64

func (e equation) coefficients() []int64 { return e[:len(e)-1] }
func (e equation) total() int64          { return e[len(e)-1] }

// length returns the number of unknowns that e speaks of.
func (e equation) length() int {
	n := 0
	for _, a := range e.coefficients() {
		if a != 0 {
			n++
		}
	}
	return n
}

func (e equation) isSmall() bool {
	for _, a := range e.coefficients() {
		if abs(a) > maxCoefficient {
			return false
		}
	}
	return abs(e.total()) <= maxTotal
}

// normalise divides e by its common factor, and makes its first number positive.
func (e equation) normalise() {
	first := slices.IndexFunc(e, func(a int64) bool { return a != 0 })
	if first < 0 {
		return
	}
	var divisor int64
	for _, a := range e[first:] {
		divisor = gcd(divisor, abs(a))
		if divisor == 1 {
			break
		}
	}
	if e[first] < 0 {
		divisor = -divisor
	}
	if divisor == 1 {
		return
	}
	for i, a := range e {
		if a != 0 { // most are, and division is slow
			e[i] = a / divisor
		}
	}
}

func gcd(a, b int64) int64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

func abs(a int64) int64 { return max(a, -a) }
