package links_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/links"
	"satgrid/internal/testkit"
)

// TestMakerAgainstBruteForce draws a small custom grid with a constraint. Its
// solutions must be the fillings that keep to the definitions in this file,
// which work on Sudoku Maker's own numbers and share nothing with the product.
func TestMakerAgainstBruteForce(t *testing.T) {
	testkit.Property(t, 1000, func(t *rapid.T) {
		m := drawModel(t)
		rapid.SampledFrom(modelConstraints).Draw(t, "constraint")(m)
		text := custom(m.rows, m.cols, m.first, m.last, strings.Join(m.constraints, ","))
		im, err := links.Import(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		p, err := im.Puzzle()
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		want := m.solutions(nil)
		var got [][]int
		for _, grid := range testkit.BruteForce(p, len(want)+1) {
			var digits []int
			for _, v := range grid {
				digits = append(digits, im.Shape.Digit(v))
			}
			got = append(got, digits)
		}
		if !slices.EqualFunc(got, want, slices.Equal) {
			t.Fatalf("%s gives %q with %d solutions, not %d", text, im.Rules, len(got), len(want))
		}
	})
}

// A model is a custom grid with its constraints, both as JSON and as tests of a filling.
type model struct {
	t           *rapid.T
	rows, cols  int
	first, last int // digits
	constraints []string
	tests       []func(filling []int) bool
}

func drawModel(t *rapid.T) *model {
	m := &model{t: t}
	m.rows = m.between(1, 3)
	m.cols = m.between(2, min(6/m.rows, 5))
	m.first = rapid.SampledFrom([]int{0, 0, 1, 3, 8}).Draw(t, "first digit")
	m.last = m.first + m.between(2, 3)
	if m.rows*m.cols <= 4 {
		m.last += m.between(0, 2)
	}
	if rapid.Bool().Draw(t, "has regions") {
		m.drawRegions()
	}
	if rapid.Bool().Draw(t, "has rows and columns") {
		inLine := func(a, b int) bool { return a/m.cols == b/m.cols || a%m.cols == b%m.cols }
		m.add(`{"type":2003}`, m.differWhere(inLine))
	}
	return m
}

func (m *model) between(low, high int) int { return rapid.IntRange(low, high).Draw(m.t, "number") }

func (m *model) add(constraint string, holds func(filling []int) bool) {
	m.constraints = append(m.constraints, constraint)
	m.tests = append(m.tests, holds)
}

// solutions returns the fillings that start with some digits and pass every test, in order.
func (m *model) solutions(start []int) [][]int {
	if len(start) == m.rows*m.cols {
		if slices.ContainsFunc(m.tests, func(holds func([]int) bool) bool { return !holds(start) }) {
			return nil
		}
		return [][]int{slices.Clone(start)}
	}
	var all [][]int
	for digit := m.first; digit <= m.last; digit++ {
		all = append(all, m.solutions(append(start, digit))...)
	}
	return all
}

// everyPair returns the test that something holds for every two cells, the lower number first.
func everyPair(holds func(filling []int, a, b int) bool) func([]int) bool {
	return func(filling []int) bool {
		for b := range filling {
			for a := range b {
				if !holds(filling, a, b) {
					return false
				}
			}
		}
		return true
	}
}

func (m *model) differWhere(together func(a, b int) bool) func([]int) bool {
	return everyPair(func(filling []int, a, b int) bool { return !together(a, b) || filling[a] != filling[b] })
}

func (m *model) drawLine() []int {
	cells := rapid.Permutation(testkit.Indexes(m.rows*m.cols)).Draw(m.t, "cells")
	return cells[:m.between(2, len(cells))]
}

// drawGroups sorts the digits into groups, and returns their masks and the group of each digit.
func (m *model) drawGroups() (masks []int, groupOf map[int]int) {
	groupOf = map[int]int{}
	mayShare := rapid.Bool().Draw(m.t, "digits may share a group")
	for digit := m.first; digit <= m.last; digit++ {
		group := len(masks)
		if mayShare {
			group = m.between(0, len(masks))
		}
		if group == len(masks) {
			masks = append(masks, 0)
		}
		masks[group] |= 1 << digit
		groupOf[digit] = group
	}
	return masks, groupOf
}

func list(numbers []int) string { return strings.ReplaceAll(fmt.Sprint(numbers), " ", ",") }

func digitsIn(filling, cells []int) []int {
	var digits []int
	for _, cell := range cells {
		digits = append(digits, filling[cell])
	}
	return digits
}

func total(digits []int) (sum int) {
	for _, digit := range digits {
		sum += digit
	}
	return sum
}

// block returns the cells of the grid round the top left corner of a place.
func (m *model) block(row, col int) []int {
	var cells []int
	for r := max(row-1, 0); r <= min(row, m.rows-1); r++ {
		for c := max(col-1, 0); c <= min(col, m.cols-1); c++ {
			cells = append(cells, r*m.cols+c)
		}
	}
	return cells
}

var modelConstraints = []func(*model){
	(*model).drawEdges, (*model).drawOuterClue, (*model).drawBlockGroups, (*model).drawGroupLine,
	(*model).drawQuadruple, (*model).drawLookAndSay, (*model).drawSequence,
}

func (m *model) drawRegions() {
	regions := make([]int, m.rows*m.cols)
	sizes := map[int]int{}
	for cell := range regions {
		region := m.between(-1, 2)
		if sizes[region] > m.last-m.first {
			region = -1
		}
		sizes[region]++
		regions[cell] = region
	}
	m.add(`{"type":1,"regions":`+list(regions)+`}`,
		m.differWhere(func(a, b int) bool { return regions[a] >= 0 && regions[a] == regions[b] }))
}

// drawEdges draws one dot, X or V, and a negative value of the same kind.
func (m *model) drawEdges() {
	kind := m.between(200, 202)
	related := func(a, b, value int) bool {
		switch kind {
		case 200:
			return max(a, b)-min(a, b) == value
		case 201:
			return a == b*value || b == a*value
		}
		return a+b == value
	}
	drawValue := func() int {
		if kind == 202 {
			return m.between(2*m.first, 2*m.last)
		}
		return m.between(0, 3)
	}
	row, col := m.between(0, m.rows-1), m.between(1, m.cols-1)
	cell := row*m.cols + col
	edge, marked := 2*m.cols*row+col, [2]int{cell - 1, cell}
	if row+1 < m.rows && rapid.Bool().Draw(m.t, "is below") {
		edge, marked = edge+m.cols, [2]int{cell, cell + m.cols}
	}
	value, negative := drawValue(), drawValue()
	m.add(fmt.Sprintf(`{"type":%d,"clues":[{"edge":%d,"value":%d}],"negative":[%d]}`, kind, edge, value, negative),
		everyPair(func(filling []int, a, b int) bool {
			if marked == [2]int{a, b} {
				return related(filling[a], filling[b], value)
			}
			areNeighbours := b == a+m.cols || (b == a+1 && b%m.cols != 0)
			return !areNeighbours || !related(filling[a], filling[b], negative)
		}))
}

// drawOuterClue draws a little killer, an X-sum, a skyscraper or a numbered room.
func (m *model) drawOuterClue() {
	kind := rapid.SampledFrom([]int{500, 502, 503, 504}).Draw(m.t, "type")
	down, right, diagonal := 0, 0, 0
	direction := rapid.SampledFrom([]int{1, -1})
	switch {
	case kind == 500:
		down, right = direction.Draw(m.t, "down"), direction.Draw(m.t, "right")
		diagonal = -down * right
	case rapid.Bool().Draw(m.t, "is upright"):
		down = direction.Draw(m.t, "down")
	default:
		right = direction.Draw(m.t, "right")
	}
	inside := func(r, c int) bool { return 0 <= r && r < m.rows && 0 <= c && c < m.cols }
	row, col := m.between(0, m.rows-1), m.between(0, m.cols-1)
	for inside(row, col) {
		row, col = row-down, col-right
	}
	var cells []int
	for r, c := row+down, col+right; inside(r, c); r, c = r+down, c+right {
		cells = append(cells, r*m.cols+c)
	}
	value := m.between(0, m.last+1)
	outer := (row+1)*(m.cols+2) + col + 1
	m.add(fmt.Sprintf(`{"type":%d,"clues":[{"outerCell":%d,"diagonal":%d,"value":%d}]}`, kind, outer, diagonal, value),
		func(filling []int) bool { return fitsOuterClue(kind, value, digitsIn(filling, cells)) })
}

func fitsOuterClue(kind, value int, seen []int) bool {
	x := seen[0]
	switch kind {
	case 500:
		return total(seen) == value
	case 502:
		return x <= len(seen) && total(seen[:x]) == value
	case 504:
		return 1 <= x && x <= len(seen) && seen[x-1] == value
	}
	tallest, visible := 0, 0
	for _, digit := range seen {
		if digit > tallest {
			tallest = digit
			visible++
		}
	}
	return visible == value
}

// countGroups returns how many different groups some digits are in.
func countGroups(digits []int, groupOf map[int]int) int {
	groups := map[int]bool{}
	for _, digit := range digits {
		groups[groupOf[digit]] = true
	}
	return len(groups)
}

func (m *model) drawBlockGroups() {
	masks, groupOf := m.drawGroups()
	m.add(`{"type":16,"groups":`+list(masks)+`}`, func(filling []int) bool {
		for row := 1; row < m.rows; row++ {
			for col := 1; col < m.cols; col++ {
				if countGroups(digitsIn(filling, m.block(row, col)), groupOf) != min(len(masks), 4) {
					return false
				}
			}
		}
		return true
	})
}

func (m *model) drawGroupLine() {
	masks, groupOf := m.drawGroups()
	line := m.drawLine()
	m.add(`{"type":406,"groups":`+list(masks)+`,"lines":[`+list(line)+`]}`, func(filling []int) bool {
		for start := range line {
			run := line[start:min(start+len(masks), len(line))]
			if countGroups(digitsIn(filling, run), groupOf) != len(run) {
				return false
			}
		}
		return true
	})
}

func (m *model) drawQuadruple() {
	row, col, digit := m.between(0, m.rows), m.between(0, m.cols), m.between(m.first, m.last)
	m.add(fmt.Sprintf(`{"type":303,"clues":[{"corner":%d,"digits":[%d]}]}`, row*(m.cols+1)+col, digit),
		func(filling []int) bool { return slices.Contains(digitsIn(filling, m.block(row, col)), digit) })
}

func (m *model) drawLookAndSay() {
	cells, count, digit := m.drawLine(), m.between(0, 2), m.between(m.first, min(m.last, 9))
	m.add(fmt.Sprintf(`{"type":304,"cages":[{"cells":%s,"value":"%d%d"}]}`, list(cells), count, digit),
		func(filling []int) bool {
			return len(slices.DeleteFunc(digitsIn(filling, cells), func(d int) bool { return d != digit })) == count
		})
}

func (m *model) drawSequence() {
	line := m.drawLine()
	m.add(`{"type":405,"lines":[`+list(line)+`]}`, func(filling []int) bool {
		digits := digitsIn(filling, line)
		for i, digit := range digits {
			if digit != digits[0]+i*(digits[1]-digits[0]) {
				return false
			}
		}
		return true
	})
}
