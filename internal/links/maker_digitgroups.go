package links

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// These read the constraints of Sudoku Maker that sort digits into groups, such
// as low, middle and high.

// A digitMask is a set of digits as Sudoku Maker writes it: bit d is the digit d.
type digitMask uint64

func (mask digitMask) has(digit puzzle.Value) bool {
	return mask&(1<<digit) != 0
}

// digitGroups returns the digits of each mask that the grid has.
func (m *maker) digitGroups(masks []digitMask) []puzzle.Set {
	if len(masks) > m.Shape.Size {
		m.refuse(errors.New("there are more groups than digits"))
		return nil
	}
	groups := make([]puzzle.Set, len(masks))
	for i, mask := range masks {
		groups[i] = m.digitsWhere(mask.has)
		if groups[i].Empty() {
			m.refuse(fmt.Errorf("group %d has no digit of the grid", i+1))
			return nil
		}
	}
	return groups
}

// digitsWhere returns the digits of the grid that pass a test.
func (m *maker) digitsWhere(passes func(puzzle.Value) bool) puzzle.Set {
	var digits puzzle.Set
	for v := range m.allValues().All() {
		if passes(v) {
			digits = digits.With(v)
		}
	}
	return digits
}

// readBlockGroups says that every 2x2 block has a digit of each group. With more
// groups than a block has cells, it says that no two of them are in one group.
func (m *maker) readBlockGroups(c makerLines) {
	const blockCells = 4
	for _, group := range m.digitGroups(c.Groups) {
		digits := digitsOf(group)
		pattern := fmt.Sprintf(".*[%s].*", digits)
		if len(c.Groups) > blockCells {
			pattern = fmt.Sprintf("[^%s]*[%[1]s]?[^%[1]s]*", digits)
		}
		for i := range m.Clues {
			topLeft := m.Shape.Cell(i)
			if m.Shape.Contains(geometry.DownRight.From(topLeft)) {
				m.addPattern(pattern, blockFrom(topLeft))
			}
			if m.err != nil {
				return
			}
		}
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
		m.addGroupPatterns(groups, c.Lines)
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
	modulus := puzzle.Value(len(groups))
	for _, group := range groups {
		remainder := group.Min() % modulus
		if group != m.digitsWhere(func(v puzzle.Value) bool { return v%modulus == remainder }) {
			return false
		}
	}
	return true
}

// addGroupPatterns adds a pattern for every two cells of a line that must be in different groups.
func (m *maker) addGroupPatterns(groups []puzzle.Set, lines [][]number) {
	var alternatives []string
	for _, group := range groups {
		digits := digitsOf(group)
		alternatives = append(alternatives, "["+digits+"][^"+digits+"]")
	}
	inDifferentGroups := strings.Join(alternatives, "|")
	for _, line := range lines {
		cells := m.cells(line)
		// The pairs are not listed first, since a long line is refused part way.
		for i, later := range cells {
			runStart := max(i-len(groups)+1, 0)
			for _, earlier := range cells[runStart:i] {
				m.addPattern(inDifferentGroups, []puzzle.Cell{earlier, later})
			}
			if m.err != nil {
				return
			}
		}
	}
}
