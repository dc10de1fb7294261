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
// if the line does not say: half the largest value, rounded down.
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
	rule := relate(geometry.Steps(ends), apartByAtLeast(least))
	for _, c := range inner {
		rule.Automata = append(rule.Automata, turns.unroll(b, []puzzle.Cell{ends[0], c, ends[1]}))
	}
	return rule
}

// sumLine has as its state the sum of the piece in hand.
func sumLine(b *board, l Line) puzzle.Rule {
	m := machine[int]{
		next: func(piece, _ int, v puzzle.Value) (int, bool) {
			piece += int(v)
			if piece == l.Value {
				return 0, true
			}
			return piece, piece < l.Value
		},
		accepts: func(piece int) bool { return piece == 0 },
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
	m := machine[int64]{
		start: total,
		next: func(rest int64, _ int, v puzzle.Value) (int64, bool) {
			return rest / int64(v), rest%int64(v) == 0
		},
		accepts: func(rest int64) bool { return rest == 1 },
	}
	return m.rule(b, l.Cells)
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
		m := circlesOf(v, b.shape.MaxValue(), len(l.Cells))
		rule.Automata = append(rule.Automata, m.unroll(b, l.Cells))
	}
	return rule
}

// circlesOf counts the cells that hold one value, which must be none or as many
// as the value says. The different values that occur therefore add up to the
// number of cells, which may rule out one of those two counts.
func circlesOf(counted, largest puzzle.Value, cells int) machine[int] {
	full := int(counted)
	others := puzzle.Between(1, largest).Without(counted)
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

// subsetSums says, for each total from 0 to most, whether some of the values add up to it.
func subsetSums(values puzzle.Set, most int) []bool {
	reachable := make([]bool, most+1)
	reachable[0] = true
	for v := range values.All() {
		// Going down keeps v from being used twice.
		for total := most; total >= int(v); total-- {
			if reachable[total-int(v)] {
				reachable[total] = true
			}
		}
	}
	return reachable
}
