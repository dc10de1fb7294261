package rules

import (
	"maps"
	"slices"
	"strconv"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings of lines and cages that need an automaton.

// A slope is the state of between and of lockout.
type slope struct {
	last     puzzle.Value
	mustRise bool // the next value must be above last; otherwise it must be below
}

func (s slope) allows(v puzzle.Value) bool {
	if s.mustRise {
		return v > s.last
	}
	return v < s.last
}

// between goes from one end to the other through the first inner cell, back
// through the second, and so on, so that it need remember only one value. The
// values rise all the way on each trip out and fall on each trip back, or the reverse.
func between(b *board, l Line) puzzle.Rule {
	ends, inner := l.Ends()
	from, to := ends[0], ends[1]
	walk := []puzzle.Cell{from}
	for _, c := range inner {
		walk = append(walk, c, to)
		from, to = to, from
	}
	next := func(s slope, place int, v puzzle.Value) (slope, bool) {
		atEnd := place%2 == 0
		switch {
		case place == 0:
			return slope{last: v}, true
		case place == 1: // The first step decides which end is the low one.
			return slope{last: v, mustRise: v > s.last}, v != s.last
		case atEnd:
			return slope{last: v, mustRise: !s.mustRise}, s.allows(v)
		}
		return slope{last: v, mustRise: s.mustRise}, s.allows(v)
	}
	return machine[slope]{next: next}.rule(b, walk)
}

// UsualLockoutGap returns how far apart the ends of a lockout line are at least,
// if the line does not say: half the number of digits, rounded down.
func UsualLockoutGap(shape puzzle.Shape) int {
	return int(shape.MaxValue()) / 2
}

// lockout says that, from one end through any inner cell to the other end, the
// values rise and then fall, or fall and then rise.
func lockout(b *board, l Line) puzzle.Rule {
	turns := machine[slope]{next: func(s slope, place int, v puzzle.Value) (slope, bool) {
		switch place {
		case 0:
			return slope{last: v}, true
		case 1:
			return slope{last: v, mustRise: v < s.last}, v != s.last
		}
		return slope{}, s.allows(v)
	}}
	ends, inner := l.Ends()
	least := l.ValueOr(UsualLockoutGap(b.shape))
	rule := b.relate(geometry.Steps(ends), apartByAtLeast(least))
	for _, c := range inner {
		rule.Automata = append(rule.Automata, turns.unroll(b, []puzzle.Cell{ends[0], c, ends[1]}))
	}
	return rule
}

// A piece is the state of sumLine.
type piece struct {
	sum     int  // of the piece in hand
	isLater bool // a piece has been completed, to which any 0 that follows can belong
}

func sumLine(b *board, l Line) puzzle.Rule {
	m := machine[piece]{
		next: func(s piece, _ int, v puzzle.Value) (piece, bool) {
			s.sum += b.digit(v)
			if s.sum == l.Value {
				return piece{isLater: true}, true
			}
			return s, s.sum < l.Value
		},
		accepts: func(s piece) bool { return s.sum == 0 && s.isLater },
	}
	return m.rule(b, l.Cells)
}

// product has as its state what the remaining cells must multiply to.
func product(b *board, l Line) puzzle.Rule {
	// l.Value is clamped to a size that a product can pass.
	total, err := strconv.ParseInt(l.Number, 10, 64)
	if err != nil {
		b.refuse(errTooLarge)
		return puzzle.Rule{}
	}
	if total == 0 {
		return someZero(b).rule(b, l.Cells)
	}
	m := machine[int64]{
		start: total,
		next: func(rest int64, _ int, v puzzle.Value) (int64, bool) {
			digit := int64(b.digit(v))
			if digit == 0 {
				return 0, false
			}
			return rest / digit, rest%digit == 0
		},
		accepts: func(rest int64) bool { return rest == 1 },
	}
	return m.rule(b, l.Cells)
}

// someZero is the machine for a product of 0. Its state is whether a 0 has come.
func someZero(b *board) machine[bool] {
	return machine[bool]{
		next:    func(seen bool, _ int, v puzzle.Value) (bool, bool) { return seen || b.digit(v) == 0, true },
		accepts: func(seen bool) bool { return seen },
	}
}

// quadValues is how many different values one automaton of a quad looks for.
// Its states grow exponentially with that number, so more values take more automata.
const quadValues = 4

// A missing is the state of quad: how often each of some values has yet to appear.
type missing [quadValues]int

func quad(b *board, l Line) puzzle.Rule {
	wanted := map[puzzle.Value]int{}
	for _, v := range l.Values {
		wanted[v]++
	}
	var rule puzzle.Rule
	for values := range slices.Chunk(slices.Sorted(maps.Keys(wanted)), quadValues) {
		var start missing
		for i, v := range values {
			start[i] = wanted[v]
		}
		m := machine[missing]{
			start: start,
			next: func(s missing, _ int, v puzzle.Value) (missing, bool) {
				if i := slices.Index(values, v); i >= 0 && s[i] > 0 {
					s[i]--
				}
				return s, true
			},
			accepts: func(s missing) bool { return s == missing{} },
		}
		rule.Automata = append(rule.Automata, m.unroll(b, l.Cells))
	}
	return rule
}

// circles has an automaton for each value.
func circles(b *board, l Line) puzzle.Rule {
	var rule puzzle.Rule
	for v := range puzzle.Between(1, b.shape.MaxValue()).All() {
		m := circlesOf(b, v, len(l.Cells))
		rule.Automata = append(rule.Automata, m.unroll(b, l.Cells))
	}
	return rule
}

// circlesOf counts the cells that hold one value, which must be none or as many
// as its digit says. The different digits that occur therefore add up to the
// number of cells, which may rule out one of those two counts.
func circlesOf(b *board, counted puzzle.Value, cells int) machine[int] {
	full := b.digit(counted)
	var others []int
	for digit := b.firstDigit(); digit <= b.lastDigit(); digit++ {
		if digit != full {
			others = append(others, digit)
		}
	}
	othersCanFill := subsetSums(others, cells)
	mayBeAbsent := othersCanFill[cells]
	mayBePresent := full <= cells && othersCanFill[cells-full]
	return machine[int]{
		next: func(count, _ int, v puzzle.Value) (int, bool) {
			if v == counted {
				count++
			}
			return count, count <= full
		},
		accepts: func(count int) bool {
			if count == 0 {
				return mayBeAbsent
			}
			return count == full && mayBePresent
		},
	}
}

// subsetSums says, for each total from 0 to most, whether some of the digits add up to it.
func subsetSums(digits []int, most int) []bool {
	reachable := make([]bool, most+1)
	reachable[0] = true
	for _, digit := range digits {
		// Going down keeps the digit from being used twice.
		for total := most; total >= digit; total-- {
			if reachable[total-digit] {
				reachable[total] = true
			}
		}
	}
	return reachable
}
