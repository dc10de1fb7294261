package facts

import (
	"fmt"
	"slices"

	"satgrid/puzzle"
)

// This file finds a killer's innies and outies, as a player does: take the known
// total of a few houses that lie side by side, and subtract the cages in them.

// maxImpliedCells is the number of cells beyond which a sum says too little.
const maxImpliedCells = 5

// An Implied says where an implied sum comes from. The total of its houses, less
// that of its cages, leaves the cells that are in the houses alone (the innies)
// less those that are in the cages alone (the outies).
type Implied struct {
	Houses []int // indexes in Board.Groups
	Cages  []int // indexes in Board.Rules
	// Placed is what the cells that were already placed came to, outies counting as negative.
	Placed int
}

// A cage is a rule that gives the plain total of some cells.
type cage struct {
	rule  int
	cells []Cell
	total int
}

// A policy says whether to subtract a cage that has so many open cells inside a region, and outside it.
type policy func(inside, outside int) bool

var policies = []policy{
	func(_, outside int) bool { return outside == 0 },          // leaves innies
	func(_, _ int) bool { return true },                        // leaves outies
	func(inside, outside int) bool { return outside < inside }, // leaves fewest cells
}

// ImpliedSums returns the short sums that follow from houses' totals and cages.
// Those with the fewest facts come first.
func (pos *Position) ImpliedSums() []*Constraint {
	b := pos.Board
	cages := b.cages()
	if len(cages) == 0 {
		return nil
	}
	if b.regions == nil {
		b.regions = b.findRegions()
	}

	var sums []*Constraint
	for _, r := range b.regions {
		for _, subtracts := range policies {
			if sum := pos.impliedSum(r, cages, subtracts); sum != nil {
				sums = append(sums, sum)
			}
		}
	}
	slices.SortStableFunc(sums, func(x, y *Constraint) int { return len(x.Because) - len(y.Because) })

	seen := map[string]bool{}
	return slices.DeleteFunc(sums, func(c *Constraint) bool {
		terms := fmt.Sprint(c.Demands.Sums[0].Terms)
		isRepeat := seen[terms]
		seen[terms] = true
		return isRepeat
	})
}

// cages returns the rules that can be subtracted from a region.
func (b *Board) cages() []cage {
	var cages []cage
	for i, rule := range b.Rules {
		c := rule.Constraints[0]
		sum, isSum := c.Sum()
		isWeighted := slices.ContainsFunc(sum.Terms, func(t puzzle.Term) bool { return t.Weight != 1 })
		isPlain := isSum && !isWeighted && len(sum.Terms) == len(c.Cells)
		if isPlain && c.Fills && !rule.IsBasic {
			cages = append(cages, cage{rule: i, cells: c.Cells, total: sum.Total})
		}
	}
	return cages
}

// impliedSum subtracts cages from a region. It returns nil if the rest is of no use.
func (pos *Position) impliedSum(r region, cages []cage, subtracts policy) *Constraint {
	b := pos.Board
	from := &Implied{Houses: r.houses}
	total := len(r.houses) * b.HouseSum()
	isCaged := make([]bool, b.Cells())
	for _, cage := range cages {
		inside, outside := pos.countOpen(cage.cells, r)
		overlaps := slices.ContainsFunc(cage.cells, func(c Cell) bool { return isCaged[c] })
		if inside == 0 || overlaps || !subtracts(inside, outside) {
			continue
		}
		from.Cages = append(from.Cages, cage.rule)
		total -= cage.total
		for _, c := range cage.cells {
			isCaged[c] = true
		}
	}

	var sum puzzle.Sum
	for c := range b.Cells() {
		var weight int
		switch {
		case r.has[c] && !isCaged[c]: // an innie
			weight = 1
		case isCaged[c] && !r.has[c]: // an outie
			weight = -1
		default:
			continue
		}
		if pos.IsOpen(c) {
			sum.Terms = append(sum.Terms, puzzle.Term{Cell: b.Shape.Cell(int(c)), Weight: weight})
		} else {
			from.Placed += weight * b.Shape.Digit(pos.Placed[c])
		}
	}
	sum.Total = total - from.Placed
	isShort := 0 < len(sum.Terms) && len(sum.Terms) <= maxImpliedCells
	if len(from.Cages) == 0 || !isShort {
		return nil
	}
	return b.impliedConstraint(sum, from)
}

// countOpen returns how many of some cells are open inside a region, and outside it.
func (pos *Position) countOpen(cells []Cell, r region) (inside, outside int) {
	for _, c := range cells {
		switch {
		case pos.Placed[c] != puzzle.Blank:
			continue
		case r.has[c]:
			inside++
		default:
			outside++
		}
	}
	return inside, outside
}

// impliedConstraint returns the same constraint for as long as a sum stays the
// same, so that its outcomes are remembered.
func (b *Board) impliedConstraint(sum puzzle.Sum, from *Implied) *Constraint {
	signature := fmt.Sprint(sum, *from)
	if known, ok := b.implied[signature]; ok {
		return known
	}
	var because []Fact
	for _, house := range from.Houses {
		because = append(because, OfTotal(house))
	}
	for _, rule := range from.Cages {
		because = append(because, OfRule(rule))
	}
	c := b.newConstraint(puzzle.Rule{Sums: []puzzle.Sum{sum}}, because, true)
	c.Implied = from
	b.implied[signature] = c
	return c
}
