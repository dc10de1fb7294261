package facts

import (
	"fmt"
	"slices"

	"satgrid/internal/geometry"
)

const (
	maxRegionHouses = 4    // a player seldom adds up more
	maxRegions      = 1000 // a large board has too many to try them all
)

// A region is some houses with no cell in common.
type region struct {
	houses []int
	has    []bool // by cell
}

// findRegions returns each house, and then ever larger clusters of houses of one form.
func (b *Board) findRegions() []region {
	var regions []region
	seen := map[string]bool{}
	add := func(houses []int) {
		slices.Sort(houses)
		key := fmt.Sprint(houses)
		if seen[key] || len(regions) == maxRegions {
			return
		}
		seen[key] = true
		r := region{houses: houses, has: make([]bool, b.Cells())}
		for _, house := range houses {
			for _, c := range b.Groups[house].Cells {
				r.has[c] = true
			}
		}
		regions = append(regions, r)
	}

	for i, g := range b.Groups {
		if g.IsHouse {
			add([]int{i})
		}
	}
	for i := 0; i < len(regions) && len(regions[i].houses) < maxRegionHouses; i++ {
		r := regions[i]
		form := b.Groups[r.houses[0]].Form
		for next, g := range b.Groups {
			if g.IsHouse && g.Form == form && b.adjoins(g.Cells, r) {
				add(append(slices.Clone(r.houses), next))
			}
		}
	}
	return regions
}

// adjoins reports whether some cells are all outside a region, and one is next to it.
func (b *Board) adjoins(cells []Cell, r region) bool {
	isInside := func(c Cell) bool { return r.has[c] }
	isNext := func(c Cell) bool {
		return slices.ContainsFunc(b.indexes(geometry.Neighbours(b.Shape, b.Shape.Cell(int(c)))), isInside)
	}
	return !slices.ContainsFunc(cells, isInside) && slices.ContainsFunc(cells, isNext)
}
