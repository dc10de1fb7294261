package presolve

import (
	"cmp"
	"encoding/binary"
	"math/rand/v2"
	"slices"

	"satgrid/internal/layout"
)

const (
	// maxImpliedTerms is the length beyond which a sum says too little.
	maxImpliedTerms = 4
	// maxEncodedTerms is the length beyond which one costs the solver more than it saves.
	maxEncodedTerms = 3
	// impliedPerSum bounds how many are kept, for each sum that the puzzle has.
	impliedPerSum = 2
	// eliminationRounds is how often each equation is used as the pivot.
	eliminationRounds = 4
	// maxOpenCells keeps the cubic cost of elimination within milliseconds.
	maxOpenCells = 700
	// maxCoefficient keeps elimination far from overflow.
	maxCoefficient = 1000
	maxTotal       = 1 << 30
)

// An equation has a coefficient for each open cell, and last its total.
type equation []int64

// impliedSums looks for short sums that follow from the puzzle's sums and from
// the known total of each full group: a killer's innies and outies, or the
// corners of a magic square. They turn up as rows of the system in reduced form,
// so it walks from one such form to the next. The shortest come first.
func (s *State) impliedSums() []layout.Sum {
	if len(s.layout.Sums) == 0 {
		return nil
	}
	var open []layout.Cell
	for c, values := range s.candidates {
		if values.Len() > 1 {
			open = append(open, layout.Cell(c))
		}
	}
	if len(open) == 0 || len(open) > maxOpenCells {
		return nil
	}
	sys := system{rows: s.equations(open), seen: map[string]bool{}}
	// Cells of one house are a cage, which says much at any length. In a magic square all are.
	long := !s.layout.Arranged() && s.layout.MaxValue <= layout.MaxListedValue
	if sys.longest = maxImpliedTerms; long {
		sys.longest = int(s.layout.MaxValue) - 1
	}
	for _, row := range sys.rows {
		sys.isNew(row)
	}
	random := rand.New(rand.NewPCG(1, 1)) // fixed, as output must not vary
	for range eliminationRounds {
		for _, row := range sys.rows {
			sys.pivot(row, random)
		}
	}

	slices.SortStableFunc(sys.short, func(a, b equation) int { return cmp.Compare(a.length(), b.length()) })
	var sums []layout.Sum
	for _, row := range sys.short {
		weights := map[layout.Cell]int64{}
		for i, c := range open {
			if row[i] != 0 {
				weights[c] = row[i]
			}
		}
		sum := s.layout.NewSum("implied sums", weights, row[len(open)])
		cage := long && len(sum.Parts) == 1
		if cage || len(sum.Terms) <= maxImpliedTerms && len(sums) < impliedPerSum*s.layout.Given {
			sum.Weak = !cage && len(sum.Terms) > maxEncodedTerms
			sums = append(sums, sum)
		}
	}
	return sums
}

func (s *State) equations(open []layout.Cell) (rows []equation) {
	sums := slices.Clone(s.layout.Sums[:s.layout.Given])
	for i := range s.layout.Groups {
		if g, n := &s.layout.Groups[i], int64(s.layout.MaxValue); s.layout.Full(g) {
			sum := layout.Sum{Total: n * (n + 1) / 2}
			for _, c := range g.Cells {
				sum.Terms = append(sum.Terms, layout.Term{Cell: c, Weight: 1})
			}
			sums = append(sums, sum)
		}
	}
	for _, whole := range sums {
		sum, row := whole.Open(nil, s.candidates), make(equation, len(open)+1)
		for _, t := range sum.Terms {
			i, _ := slices.BinarySearch(open, t.Cell)
			row[i] = t.Weight
		}
		if row[len(open)] = sum.Total; len(sum.Terms) > 0 && row.small() {
			rows = append(rows, row)
		}
	}
	return rows
}

type system struct {
	longest int // of the rows that are kept
	rows    []equation
	seen    map[string]bool
	short   []equation
}

// pivot removes one of row's cells from all other rows. It takes only a cell with
// the coefficient 1 or -1, which keeps the arithmetic in whole numbers.
func (sys *system) pivot(row equation, random *rand.Rand) {
	var used, units []int
	for i, a := range row {
		if a != 0 {
			used = append(used, i)
		}
		if (a == 1 || a == -1) && i < len(row)-1 {
			units = append(units, i)
		}
	}
	if len(units) == 0 || !row.small() {
		return
	}
	column := units[random.IntN(len(units))]
	for _, other := range sys.rows {
		if factor := other[column] * row[column]; factor != 0 && &other[0] != &row[0] && max(factor, -factor) <= maxCoefficient {
			for _, i := range used {
				other[i] -= factor * row[i]
			}
			if other.normalise(); other.length() <= sys.longest && other.small() && sys.isNew(other) {
				sys.short = append(sys.short, slices.Clone(other))
			}
		}
	}
}

func (sys *system) isNew(row equation) bool {
	var key []byte
	for i, a := range row {
		if a != 0 {
			key = binary.AppendVarint(binary.AppendVarint(key, int64(i)), a)
		}
	}
	known := sys.seen[string(key)] || key == nil
	sys.seen[string(key)] = true
	return !known
}

func (e equation) length() (n int) {
	for _, a := range e[:len(e)-1] {
		if a != 0 {
			n++
		}
	}
	return n
}

func (e equation) small() bool {
	total := e[len(e)-1]
	return max(total, -total) <= maxTotal && !slices.ContainsFunc(e[:len(e)-1], func(a int64) bool { return max(a, -a) > maxCoefficient })
}

// normalise divides e by its common factor, and makes its first number positive.
func (e equation) normalise() {
	first := slices.IndexFunc(e, func(a int64) bool { return a != 0 })
	if first < 0 {
		return
	}
	var divisor int64
	for i := first; i < len(e) && divisor != 1; i++ {
		for a := max(e[i], -e[i]); a != 0; {
			divisor, a = a, divisor%a
		}
	}
	if e[first] < 0 {
		divisor = -divisor
	}
	for i := first; i < len(e) && divisor != 1; i++ {
		if e[i] != 0 {
			e[i] /= divisor
		}
	}
}
