package rules

import "satgrid/puzzle"

// These are the meanings of clues outside the grid that need an automaton.

// On a grid of up to maxRemembered values, a machine that adds up different
// values also remembers which they were. The rule does not need that, but the
// automaton then rules out sums that only a repeated value could reach.
const maxRemembered = 9

// A smallSet has a bit for each value up to maxRemembered. States are keys of a
// map, which a puzzle.Set would make several times as large.
type smallSet uint16

func (s smallSet) has(v puzzle.Value) bool      { return s&(1<<v) != 0 }
func (s smallSet) with(v puzzle.Value) smallSet { return s | 1<<v }

// sandwich adds up the filling: the values between the two crusts, which are
// the smallest and the largest value among the cells.
func sandwich(b *board, l Line) puzzle.Rule {
	var rule puzzle.Rule
	hasEveryValue := len(l.Cells) == b.maxValue()
	if hasEveryValue && b.maxValue() > 1 {
		rule = sandwichOfHouse(b, l.Value).rule(b, l.Cells)
	} else {
		rule = sandwichOfAnyCells(b, l.Value).rule(b, l.Cells)
	}
	rule.Distinct = []puzzle.Distinct{l.Cells}
	return rule
}

// A filling is the state of sandwichOfHouse.
type filling struct {
	crusts int      // how many have been passed
	sum    int      // of the filling so far, while crusts is 1
	used   smallSet // the values in that sum, if they are remembered
}

// sandwichOfHouse is for cells that hold every value, so that the crusts are the first and the last.
func sandwichOfHouse(b *board, total int) machine[filling] {
	largest := b.shape.MaxValue()
	next := func(s filling, _ int, v puzzle.Value) (filling, bool) {
		isCrust := v == 1 || v == largest
		switch {
		case isCrust && s.crusts == 0:
			return filling{crusts: 1}, true
		case isCrust:
			return filling{crusts: 2}, s.crusts == 1 && s.sum == total
		case s.crusts != 1:
			return s, true // The cell is outside the sandwich.
		case s.used.has(v):
			return s, false
		}
		s.sum += b.digit(v)
		if largest <= maxRemembered {
			s.used = s.used.with(v)
		}
		return s, s.sum <= total
	}
	return machine[filling]{next: next, accepts: func(s filling) bool { return s.crusts == 2 }}
}

// A crusts is the state of sandwichOfAnyCells.
type crusts struct {
	low, high           puzzle.Value // the smallest and the largest value so far
	sinceLow, sinceHigh int          // the sum of the cells after each
	holds               bool         // the cells between the two add up to the total
}

// sandwichOfAnyCells is for cells whose crusts are known only at the end.
func sandwichOfAnyCells(b *board, total int) machine[crusts] {
	// All sums past the total are alike, so they share one state.
	add := func(sum int, v puzzle.Value) int { return min(sum+b.digit(v), total+1) }
	next := func(s crusts, place int, v puzzle.Value) (crusts, bool) {
		switch {
		case place == 0:
			return crusts{low: v, high: v, holds: total == 0}, true
		case v < s.low:
			return crusts{low: v, high: s.high, sinceHigh: add(s.sinceHigh, v), holds: s.sinceHigh == total}, true
		case v > s.high:
			return crusts{low: s.low, high: v, sinceLow: add(s.sinceLow, v), holds: s.sinceLow == total}, true
		}
		s.sinceLow = add(s.sinceLow, v)
		s.sinceHigh = add(s.sinceHigh, v)
		return s, v != s.low && v != s.high
	}
	return machine[crusts]{next: next, accepts: func(s crusts) bool { return s.holds }}
}

// A prefix is the state of xsum.
type prefix struct {
	cellsLeft int      // how many more cells count
	sumLeft   int      // what they must add up to
	used      smallSet // the values counted so far, if they are remembered
}

func xsum(b *board, l Line) puzzle.Rule {
	remember := b.maxValue() <= maxRemembered && b.differInLine(l.Cells)
	next := func(s prefix, place int, v puzzle.Value) (prefix, bool) {
		switch {
		case place == 0 && b.digit(v) == 0:
			return prefix{}, l.Value == 0
		case place == 0:
			s = prefix{cellsLeft: b.digit(v), sumLeft: l.Value}
		case s.cellsLeft == 0:
			return s, true
		case s.used.has(v):
			return s, false
		}
		s.cellsLeft--
		s.sumLeft -= b.digit(v)
		if s.cellsLeft == 0 {
			return prefix{}, s.sumLeft == 0
		}
		if remember {
			s.used = s.used.with(v)
		}
		withinReach := s.cellsLeft*b.firstDigit() <= s.sumLeft && s.sumLeft <= s.cellsLeft*b.lastDigit()
		return s, withinReach
	}
	m := machine[prefix]{next: next, accepts: func(s prefix) bool { return s.cellsLeft == 0 }}
	return m.rule(b, l.Cells)
}

// A skyline is the state of skyscraper.
type skyline struct {
	tallest puzzle.Value // so far
	seen    int          // how many cells were taller than all before them
}

func skyscraper(b *board, l Line) puzzle.Rule {
	cellsDiffer := b.differInLine(l.Cells)
	next := func(s skyline, place int, v puzzle.Value) (skyline, bool) {
		if cellsDiffer && v == s.tallest {
			return s, false
		}
		if v > s.tallest {
			s.tallest = v
			if b.digit(v) > 0 { // a 0 is not seen
				s.seen++
			}
		}
		// The tallest of n different values is at least n.
		cellsRead := place + 1
		if cellsDiffer && int(s.tallest) < cellsRead {
			return s, false
		}
		return s, s.seen <= l.Value
	}
	m := machine[skyline]{next: next, accepts: func(s skyline) bool { return s.seen == l.Value }}
	return m.rule(b, l.Cells)
}
