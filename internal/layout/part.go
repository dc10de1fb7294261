package layout

import (
	"slices"

	"satgrid/puzzle"
)

// maxCutTerms keeps the quadratic cost of cutting a sum small.
const maxCutTerms = 200

// A Part is cells of a sum that have one weight and all differ. They hold a set
// of values, whose total is far more bounded than the cells are one by one.
type Part struct {
	Cells  []Cell
	Weight int64
}

// cut returns the parts of some terms, largest first, or nil if all are single cells.
func (l *Layout) cut(terms []Term) (parts []Part) {
	if len(terms) > maxCutTerms {
		return nil
	}
	for left := slices.Clone(terms); len(left) > 0; {
		part := l.largestPart(left)
		left = slices.DeleteFunc(left, func(t Term) bool { return slices.Contains(part.Cells, t.Cell) })
		if parts = append(parts, part); len(parts[0].Cells) == 1 {
			return nil
		}
	}
	return parts
}

// largestPart takes the terms of one group, and any others that differ from them all.
func (l *Layout) largestPart(terms []Term) Part {
	best := Part{[]Cell{terms[0].Cell}, terms[0].Weight}
	var cells []Cell
	for i, first := range terms {
		for _, g := range l.GroupsOf[first.Cell] {
			if len(l.Groups[g].Cells) <= len(best.Cells) {
				continue
			}
			cells = cells[:0]
			for _, t := range terms[i:] {
				if t.Weight == first.Weight && slices.Contains(l.GroupsOf[t.Cell], g) {
					cells = append(cells, t.Cell)
				}
			}
			if len(cells) > len(best.Cells) {
				best = Part{slices.Clone(cells), first.Weight}
			}
		}
	}
	for _, t := range terms {
		if t.Weight == best.Weight && !slices.ContainsFunc(best.Cells, func(c Cell) bool { return c == t.Cell || !l.differ(c, t.Cell) }) {
			best.Cells = append(best.Cells, t.Cell)
		}
	}
	slices.Sort(best.Cells)
	return best
}

// Bounds returns the least and the most that different candidates of some cells
// add up to, or a wider range.
func Bounds(cells []Cell, candidates []puzzle.Set) (low, high int64) {
	var pool, lows, highs puzzle.Set
	for _, c := range cells {
		pool = pool.Union(candidates[c])
	}
	// Each cell takes the first free value from its own extreme on.
	for _, c := range cells {
		up := pool.Minus(lows).Intersect(puzzle.Between(candidates[c].Min(), puzzle.MaxValue)).Min()
		down := pool.Minus(highs).Intersect(puzzle.Between(1, candidates[c].Max())).Max()
		lows, highs = lows.With(up), highs.With(down)
		low, high = low+int64(up), high+int64(down)
	}
	return low, high
}

// Narrow returns what is left of the range of a weighted term, if its sum may
// rise so far above its least, and fall so far below its most.
func Narrow(low, high, weight, rise, fall int64) (int64, int64) {
	if weight < 0 {
		rise, fall, weight = fall, rise, -weight
	}
	if min(rise, fall) < 0 {
		return 1, 0
	}
	return max(low, high-fall/weight), min(high, low+rise/weight)
}
