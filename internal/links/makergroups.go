package links

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// These are the constraints of Sudoku Maker that sort digits into groups.

// digitGroups returns the digits of each mask that the grid has.
func (m *maker) digitGroups(masks []uint64) []puzzle.Set {
	if len(masks) > m.Shape.Size {
		m.refuse(errors.New("there are more groups than digits"))
		return nil
	}
	groups := make([]puzzle.Set, len(masks))
	for i, mask := range masks {
		groups[i] = m.digitsWhere(func(v puzzle.Value) bool { return mask>>v&1 == 1 })
		if groups[i].Empty() {
			m.refuse(fmt.Errorf("group %d has no digit of the grid", i+1))
		}
	}
	return groups
}

func (m *maker) digitsWhere(holds func(puzzle.Value) bool) (digits puzzle.Set) {
	for v := range puzzle.Between(1, m.Shape.MaxValue()).All() {
		if holds(v) {
			digits = digits.With(v)
		}
	}
	return digits
}

// digitsOf writes values as they stand in a class of a pattern.
func digitsOf(values puzzle.Set) string {
	return strings.ReplaceAll(spaced(slices.Collect(values.All())), " ", "")
}

// readBlockGroups says that every 2x2 block has a digit of each group.
func (m *maker) readBlockGroups(c makerLines) {
	for _, group := range m.digitGroups(c.Groups) {
		for i := 0; i < len(m.Clues) && m.err == nil; i++ {
			if block := blockFrom(m.Shape.Cell(i)); m.Shape.Contains(block[3]) {
				m.addPattern(".*["+digitsOf(group)+"].*", block)
			}
		}
	}
}

// readGroupLines says that cells fewer steps apart than there are groups are in
// different groups.
func (m *maker) readGroupLines(c makerLines) {
	groups := m.digitGroups(c.Groups)
	var all puzzle.Set
	var ways []string
	count := 0
	for _, group := range groups {
		all, count = all.Union(group), count+group.Len()
		ways = append(ways, fmt.Sprintf("[%s][^%[1]s]", digitsOf(group)))
	}
	if count != m.Shape.Size || all.Len() != count {
		m.refuse(errors.New("groups that do not have each digit once are not supported"))
		return
	}
	if start := m.wordFor(groups); start != "" {
		m.addEach(start, 2, c.Lines)
		return
	}
	for _, line := range c.Lines {
		cells := m.cells(line)
		for i := 0; i < len(cells) && m.err == nil; i++ {
			for _, earlier := range cells[max(i-len(groups)+1, 0):i] {
				m.addPattern(strings.Join(ways, "|"), []puzzle.Cell{earlier, cells[i]})
			}
		}
	}
}

// wordFor returns the start of a rule line that has these groups, or "".
func (m *maker) wordFor(groups []puzzle.Set) string {
	top, k := m.Shape.MaxValue(), puzzle.Value(len(groups))
	third := (top + 1) / 3
	if k == 3 && slices.Contains(groups, puzzle.Between(1, third)) && slices.Contains(groups, puzzle.Between(top-third+1, top)) {
		return "entropic"
	}
	for _, group := range groups {
		if group != m.digitsWhere(func(v puzzle.Value) bool { return v%k == group.Min()%k }) {
			return ""
		}
	}
	return fmt.Sprint("modular ", k)
}
