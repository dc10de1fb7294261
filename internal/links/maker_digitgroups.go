package links

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These read the constraints of Sudoku Maker that sort digits into groups, such
// as low, middle and high.

// A digitMask is a set of digits as Sudoku Maker writes it: bit d is the digit d.
type digitMask uint64

func (mask digitMask) has(digit int) bool {
	return mask&(1<<digit) != 0
}

// digitGroups returns, for each mask, the values that stand for its digits.
func (m *maker) digitGroups(masks []digitMask) []puzzle.Set {
	if len(masks) > int(m.Shape.MaxValue()) {
		m.refuse(errors.New("there are more groups than digits"))
		return nil
	}
	groups := make([]puzzle.Set, len(masks))
	for i, mask := range masks {
		groups[i] = m.valuesWhere(mask.has)
		if groups[i].Empty() {
			m.refuse(fmt.Errorf("group %d has no digit of the grid", i+1))
			return nil
		}
	}
	return groups
}

// valuesWhere returns the values whose digits pass a test.
func (m *maker) valuesWhere(passes func(digit int) bool) puzzle.Set {
	var values puzzle.Set
	for v := range m.allValues().All() {
		if passes(m.Shape.Digit(v)) {
			values = values.With(v)
		}
	}
	return values
}

// readBlockGroups says that every 2x2 block has a digit of each group. With more
// groups than a block has cells, it says that no two of them are in one group.
func (m *maker) readBlockGroups(c makerLines) {
	groups := m.digitGroups(c.Groups)
	if m.Shape.Size < 2 || m.Shape.Cols() < 2 {
		return // The board has no such block.
	}
	block := blockFrom(puzzle.Cell{})
	bound := ">= 1"
	if len(groups) > len(block) {
		bound = "<= 1"
	}
	for _, group := range groups {
		m.addLine(fmt.Sprintf("everywhere require %s %s", m.countAmong(block, group), bound))
	}
}

// readGroupLines says that any run on a line, of as many cells as there are
// groups, has its digits in different groups.
func (m *maker) readGroupLines(c makerLines) {
	groups := m.digitGroups(c.Groups)
	if !m.haveEachDigitOnce(groups) {
		m.refuse(errors.New("groups that do not have each digit once are not supported"))
		return
	}
	switch {
	case m.areEntropic(groups):
		m.addEachLine("entropic", 2, c.Lines)
	case m.areRemainders(groups):
		m.addEachLine(fmt.Sprintf("modular %d", len(groups)), 2, c.Lines)
	default:
		for _, numbers := range c.Lines {
			m.addGroupLine(groups, m.cells(numbers))
		}
	}
}

func (m *maker) haveEachDigitOnce(groups []puzzle.Set) bool {
	var all puzzle.Set
	for _, group := range groups {
		if overlap := all.Intersect(group); !overlap.Empty() {
			return false
		}
		all = all.Union(group)
	}
	return all == m.allValues()
}

// areEntropic reports whether groups that have each digit once are the low, the
// middle and the high digits.
func (m *maker) areEntropic(groups []puzzle.Set) bool {
	lastLow, firstHigh := rules.EntropicBands(m.Shape)
	low := puzzle.Between(1, lastLow)
	high := puzzle.Between(firstHigh, m.Shape.MaxValue())
	return len(groups) == 3 && slices.Contains(groups, low) && slices.Contains(groups, high)
}

// areRemainders reports whether each group is the digits that leave one
// remainder when they are divided by the number of groups.
func (m *maker) areRemainders(groups []puzzle.Set) bool {
	modulus := len(groups)
	for _, group := range groups {
		remainder := m.Shape.Digit(group.Min()) % modulus
		if group != m.valuesWhere(func(digit int) bool { return digit%modulus == remainder }) {
			return false
		}
	}
	return true
}

// addGroupLine says that each run of a line has at most one digit of each group.
// A line with fewer cells than there are groups is one run.
func (m *maker) addGroupLine(groups []puzzle.Set, cells []puzzle.Cell) {
	runLength := min(len(groups), len(cells))
	if runLength < 2 {
		return
	}
	line := m.newRequirement()
	for start := 0; start+runLength <= len(cells) && m.err == nil; start++ {
		for _, group := range groups {
			line.add(m.countAmong(cells[start:start+runLength], group) + " <= 1")
		}
	}
	line.end()
}
