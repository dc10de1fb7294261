package facts

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// A Board has a puzzle's groups and rules. Its constraints remember their
// answers, so it belongs to one goroutine.
type Board struct {
	Shape  puzzle.Shape
	Clues  puzzle.Grid
	Values puzzle.Set // all that a cell can hold

	Groups   []Group
	GroupsOf [][]int // for each cell, its indexes in Groups
	HousesOf [][]int // those of them that are houses
	Rules    []Rule

	regions  []region               // made when they are first needed
	implied  map[string]*Constraint // the implied sums so far, by their signatures
	outcomes outcomeCache
}

// A Group is cells that go without repeats with no fact to say so: a row, column
// or box of the board, or a house that some rule adds.
type Group struct {
	Name    string
	Cells   []Cell // sorted
	Form    Form
	IsHouse bool   // it holds every value
	Grid    string // which grid of a samurai or the like it is in
}

// A Form says how a group lies on the board.
type Form uint8

const (
	Box Form = iota // or a jigsaw's region
	Row
	Column
	OtherForm
)

// NewBoard returns the board of a puzzle.
func NewBoard(p *puzzle.Puzzle) *Board {
	shape := p.Shape()
	b := &Board{
		Shape:    shape,
		Clues:    p.Clues(),
		Values:   puzzle.Between(1, shape.MaxValue()),
		GroupsOf: make([][]int, shape.Cells()),
		HousesOf: make([][]int, shape.Cells()),
		implied:  map[string]*Constraint{},
		outcomes: newOutcomeCache(),
	}
	all := p.Rules()
	basic := len(all) - len(p.ExtraRules())
	for _, rule := range all[:basic] {
		for _, cells := range rule.Distinct {
			b.addBasicGroup(rule.Name, cells)
		}
	}
	for _, rule := range all[basic:] {
		b.addHouses(rule)
	}
	// The rules come last, as they leave out what the groups already say.
	for i, rule := range all {
		b.addRule(rule, i < basic)
	}
	return b
}

// addBasicGroup takes the form of a group from its name, such as "row 3 of the grid at r7c7".
func (b *Board) addBasicGroup(name string, cells []puzzle.Cell) {
	g := Group{Name: name, Cells: b.indexes(cells), Form: OtherForm}
	_, g.Grid, _ = strings.Cut(name, " of ")
	word, _, _ := strings.Cut(name, " ")
	switch word {
	case "box":
		g.Form = Box
	case "row":
		g.Form = Row
	case "column":
		g.Form = Column
	}
	b.addGroup(g)
}

// addHouses adds the houses that a rule makes, unless the board has them already.
func (b *Board) addHouses(rule puzzle.Rule) {
	for _, distinct := range rule.Distinct {
		cells := b.indexes(distinct)
		if len(cells) != b.Values.Len() || b.CommonGroup(cells) != nil {
			continue
		}
		g := Group{Name: rule.Name, Cells: cells, Form: OtherForm}
		switch {
		case rule.Name == "jigsaw":
			g.Name = "the region at " + b.CellName(cells[0])
			g.Form = Box
		case len(rule.Distinct) > 1:
			g.Name = fmt.Sprintf("the %s group at %s", rule.Name, b.CellName(cells[0]))
		}
		b.addGroup(g)
	}
}

func (b *Board) addGroup(g Group) {
	g.IsHouse = len(g.Cells) == b.Values.Len()
	for _, c := range g.Cells {
		b.GroupsOf[c] = append(b.GroupsOf[c], len(b.Groups))
		if g.IsHouse {
			b.HousesOf[c] = append(b.HousesOf[c], len(b.Groups))
		}
	}
	b.Groups = append(b.Groups, g)
}

// indexes returns the places of some cells, sorted and each once.
func (b *Board) indexes(cells []puzzle.Cell) []Cell {
	places := make([]Cell, len(cells))
	for i, c := range cells {
		places[i] = Cell(b.Shape.Index(c))
	}
	slices.Sort(places)
	return slices.Compact(places)
}

// Cells returns the number of cells, void ones included.
func (b *Board) Cells() Cell { return Cell(len(b.GroupsOf)) }

// CellName reads like "r1c1".
func (b *Board) CellName(c Cell) string { return b.Shape.Cell(int(c)).String() }

// CommonGroup returns the first group that has all of one or more cells, or nil.
func (b *Board) CommonGroup(cells []Cell) *Group {
	for _, g := range b.GroupsOf[cells[0]] {
		isOutside := func(c Cell) bool { return !slices.Contains(b.GroupsOf[c], g) }
		if !slices.ContainsFunc(cells[1:], isOutside) {
			return &b.Groups[g]
		}
	}
	return nil
}

// Sees reports whether two cells are different, and share a group.
func (b *Board) Sees(x, y Cell) bool { return x != y && b.CommonGroup([]Cell{x, y}) != nil }

// SeeingAll returns, in order, the cells that see each of one or more cells.
func (b *Board) SeeingAll(cells []Cell) []Cell {
	var seeing []Cell
	for _, g := range b.GroupsOf[cells[0]] {
		for _, c := range b.Groups[g].Cells {
			isUnseen := func(other Cell) bool { return !b.Sees(c, other) }
			if c != cells[0] && !slices.ContainsFunc(cells[1:], isUnseen) {
				seeing = append(seeing, c)
			}
		}
	}
	slices.Sort(seeing)
	return slices.Compact(seeing)
}

// Fills returns the cells that a fact says are filled. They must not be modified.
func (b *Board) Fills(f Fact) []Cell {
	switch f.Kind {
	case CellFilled:
		return []Cell{f.Cell()}
	case HouseTotal:
		return b.Groups[f.Index].Cells
	case RuleHolds:
		return b.Rules[f.Index].Fills
	}
	return nil
}

// HouseSum returns what the digits of a house add up to.
func (b *Board) HouseSum() int {
	return b.Values.Len() * (b.Shape.Digit(1) + b.Shape.Digit(b.Values.Max())) / 2
}
