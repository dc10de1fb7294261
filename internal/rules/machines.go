package rules

import (
	"maps"
	"slices"
	"strconv"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// These are the meanings that need an automaton.

// maxRemembered is the most values at which a machine keeps the set of those that
// it has added up. That it need not, but a set of different values bounds a sum well.
const maxRemembered = 9

func sandwich(b *board, l Line) puzzle.Rule {
	var rule puzzle.Rule
	if top := b.shape.MaxValue(); len(l.Cells) == int(top) && top > 1 {
		rule = wholeSandwich(l.Value, top).over(b, l.Cells)
	} else {
		rule = anySandwich(l.Value).over(b, l.Cells)
	}
	rule.Distinct = []puzzle.Distinct{l.Cells}
	return rule
}

type filling struct {
	crusts, total int
	values        uint16
}

// wholeSandwich knows its crusts, since it has every value.
func wholeSandwich(total int, top puzzle.Value) machine[filling] {
	return machine[filling]{
		next: func(s filling, _ int, v puzzle.Value) (filling, bool) {
			switch crust := v == 1 || v == top; {
			case crust && s.crusts == 0:
				return filling{crusts: 1}, true
			case crust:
				return filling{crusts: 2}, s.crusts == 1 && s.total == total
			case s.crusts != 1:
				return s, true
			}
			fresh := s.values>>v&1 == 0
			if s.total += int(v); top <= maxRemembered {
				s.values |= 1 << v
			}
			return s, fresh && s.total <= total
		},
		accepts: func(s filling) bool { return s.crusts == 2 },
	}
}

// extremes are the smallest and the largest value so far, what has been added up
// since each, and whether the sum between them is right.
type extremes struct {
	low, high           puzzle.Value
	sinceLow, sinceHigh int
	right               bool
}

func anySandwich(total int) machine[extremes] {
	return machine[extremes]{
		next: func(s extremes, place int, v puzzle.Value) (extremes, bool) {
			since := func(sum int) int { return min(sum+int(v), total+1) }
			switch {
			case place == 0:
				return extremes{low: v, high: v, right: total == 0}, true
			case v < s.low:
				return extremes{v, s.high, 0, since(s.sinceHigh), s.sinceHigh == total}, true
			case v > s.high:
				return extremes{s.low, v, since(s.sinceLow), 0, s.sinceLow == total}, true
			}
			return extremes{s.low, s.high, since(s.sinceLow), since(s.sinceHigh), s.right}, v != s.low && v != s.high
		},
		accepts: func(s extremes) bool { return s.right },
	}
}

type prefix struct {
	cells, total int // still to come
	values       uint16
}

func xsum(b *board, l Line) puzzle.Rule {
	remember := b.shape.MaxValue() <= maxRemembered && inOneLine(l.Cells)
	return machine[prefix]{
		next: func(s prefix, place int, v puzzle.Value) (prefix, bool) {
			if place == 0 {
				s = prefix{cells: int(v), total: l.Value}
			} else if s.cells == 0 {
				return s, true
			}
			fresh := s.values>>v&1 == 0
			if s.cells, s.total = s.cells-1, s.total-int(v); s.cells == 0 {
				return prefix{}, fresh && s.total == 0
			} else if remember {
				s.values |= 1 << v
			}
			return s, fresh && s.cells <= s.total && s.total <= s.cells*int(b.shape.MaxValue())
		},
		accepts: func(s prefix) bool { return s.cells == 0 },
	}.over(b, l.Cells)
}

// inOneLine reports whether different cells lie in one row or one column.
func inOneLine(cells []puzzle.Cell) bool {
	return !slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return c.Row != cells[0].Row }) ||
		!slices.ContainsFunc(cells, func(c puzzle.Cell) bool { return c.Col != cells[0].Col })
}

type skyline struct {
	tallest puzzle.Value
	seen    int
}

func skyscraper(b *board, l Line) puzzle.Rule {
	differ := inOneLine(l.Cells)
	return machine[skyline]{
		next: func(s skyline, place int, v puzzle.Value) (skyline, bool) {
			repeated := v == s.tallest
			if v > s.tallest {
				s = skyline{v, s.seen + 1}
			}
			return s, s.seen <= l.Value && !(differ && (repeated || int(s.tallest) <= place))
		},
		accepts: func(s skyline) bool { return s.seen == l.Value },
	}.over(b, l.Cells)
}

// quad counts down four of its values in each automaton.
func quad(b *board, l Line) (rule puzzle.Rule) {
	wanted := map[puzzle.Value]int{}
	for _, v := range l.Values {
		wanted[v]++
	}
	for values := range slices.Chunk(slices.Sorted(maps.Keys(wanted)), 4) {
		m := machine[[4]int]{
			next: func(missing [4]int, _ int, v puzzle.Value) ([4]int, bool) {
				if i := slices.Index(values, v); i >= 0 && missing[i] > 0 {
					missing[i]--
				}
				return missing, true
			},
			accepts: func(missing [4]int) bool { return missing == [4]int{} },
		}
		for i, v := range values {
			m.start[i] = wanted[v]
		}
		rule.Automata = append(rule.Automata, m.unroll(b, l.Cells))
	}
	return rule
}

// A slope is the last value, and whether the next must be above it.
type slope struct {
	last   puzzle.Value
	rising bool
}

// between walks from end to end through each inner cell in turn, so that it need
// remember only one value.
func between(b *board, l Line) puzzle.Rule {
	ends, inner := l.Ends()
	walk := ends[:1:1]
	for i, c := range inner {
		walk = append(walk, c, ends[1-i%2])
	}
	return machine[slope]{next: func(s slope, place int, v puzzle.Value) (slope, bool) {
		if place <= 1 {
			return slope{v, v > s.last}, v != s.last
		}
		return slope{v, s.rising != (place%2 == 0)}, v != s.last && v > s.last == s.rising
	}}.over(b, walk)
}

// lockout says that each inner cell is on the same side of both ends.
func lockout(b *board, l Line) puzzle.Rule {
	ends, inner := l.Ends()
	least := l.ValueOr(int(b.shape.MaxValue()) / 2)
	rule := relate(geometry.Steps(ends), func(a, b puzzle.Value) bool { return Gap(a, b) >= least })
	for _, c := range inner {
		rule.Automata = append(rule.Automata, machine[slope]{next: func(s slope, place int, v puzzle.Value) (slope, bool) {
			return slope{v, v < s.last}, v != s.last && (place < 2 || v > s.last == s.rising)
		}}.unroll(b, []puzzle.Cell{ends[0], c, ends[1]}))
	}
	return rule
}

func sumLine(b *board, l Line) puzzle.Rule {
	return machine[int]{
		next: func(piece, _ int, v puzzle.Value) (int, bool) {
			if piece += int(v); piece == l.Value {
				return 0, true
			}
			return piece, piece < l.Value
		},
		accepts: func(piece int) bool { return piece == 0 },
	}.over(b, l.Cells)
}

func product(b *board, l Line) puzzle.Rule {
	total, err := strconv.ParseInt(l.Number, 10, 64) // the line's value is clamped
	if err != nil {
		b.refuse(errTooLarge)
	}
	return machine[int64]{
		start:   total,
		next:    func(rest int64, _ int, v puzzle.Value) (int64, bool) { return rest / int64(v), rest%int64(v) == 0 },
		accepts: func(rest int64) bool { return rest == 1 },
	}.over(b, l.Cells)
}

// circles counts each value. The values that occur add up to the number of cells,
// which may leave some no choice.
func circles(b *board, l Line) (rule puzzle.Rule) {
	top := b.shape.MaxValue()
	for v := puzzle.Value(1); v <= top; v++ {
		rest := totalsWithout(v, top, len(l.Cells))
		absent, present := rest[len(l.Cells)], int(v) <= len(l.Cells) && rest[len(l.Cells)-int(v)]
		rule.Automata = append(rule.Automata, machine[puzzle.Value]{
			next: func(count puzzle.Value, _ int, w puzzle.Value) (puzzle.Value, bool) {
				if w == v {
					count++
				}
				return count, count <= v
			},
			accepts: func(count puzzle.Value) bool { return count == 0 && absent || count == v && present },
		}.unroll(b, l.Cells))
	}
	return rule
}

// totalsWithout says which totals up to most some different values other than v have.
func totalsWithout(v, top puzzle.Value, most int) []bool {
	totals := append([]bool{true}, make([]bool, most)...)
	for w := range puzzle.Between(1, top).Without(v).All() {
		for total := most; total >= int(w); total-- {
			totals[total] = totals[total] || totals[total-int(w)]
		}
	}
	return totals
}
