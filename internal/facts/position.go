package facts

import (
	"slices"

	"satgrid/puzzle"
)

// A Position is a board part of the way to its solution.
type Position struct {
	Board *Board
	// Placed has the clues and the values placed since. A cell with one candidate
	// is not placed until a step says so.
	Placed     puzzle.Grid
	Candidates []puzzle.Set
}

// Start returns the position of a puzzle's clues and pencil marks. A clue that
// repeats an earlier one in a group is not placed, and its cell has no candidates.
func Start(p *puzzle.Puzzle) *Position {
	pos := &Position{
		Board:      NewBoard(p),
		Placed:     make(puzzle.Grid, len(p.Clues())),
		Candidates: p.Candidates(),
	}
	for c, v := range p.Clues() {
		if pos.Candidates[c].Has(v) {
			pos.Place(Candidate{Cell: Cell(c), Value: v})
		}
	}
	return pos
}

// Clone returns a copy of pos on the same board.
func (pos *Position) Clone() *Position {
	return &Position{Board: pos.Board, Placed: slices.Clone(pos.Placed), Candidates: slices.Clone(pos.Candidates)}
}

// Has reports whether c is still a candidate.
func (pos *Position) Has(c Candidate) bool { return pos.Candidates[c.Cell].Has(c.Value) }

// IsOpen reports whether a cell is on the board, and not placed.
func (pos *Position) IsOpen(c Cell) bool {
	if pos.Placed[c] != puzzle.Blank {
		return false
	}
	if !pos.Candidates[c].Empty() {
		return true // a void cell has none, and this is the quicker test
	}
	return !pos.Board.Shape.IsVoid(pos.Board.Shape.Cell(int(c)))
}

// IsSolved reports whether no cell is open.
func (pos *Position) IsSolved() bool {
	for c := range pos.Board.Cells() {
		if pos.IsOpen(c) {
			return false
		}
	}
	return true
}

// Open returns those of some cells that are open.
func (pos *Position) Open(cells []Cell) []Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c Cell) bool { return !pos.IsOpen(c) })
}

// Place fills a cell, and removes its value from the rest of its groups.
func (pos *Position) Place(c Candidate) {
	for _, g := range pos.Board.GroupsOf[c.Cell] {
		for _, peer := range pos.Board.Groups[g].Cells {
			pos.Remove(Candidate{Cell: peer, Value: c.Value})
		}
	}
	pos.Placed[c.Cell] = c.Value
	pos.Candidates[c.Cell] = puzzle.SetOf(c.Value)
}

// Remove takes a candidate away.
func (pos *Position) Remove(c Candidate) {
	pos.Candidates[c.Cell] = pos.Candidates[c.Cell].Without(c.Value)
}

// Options returns the candidates of which a choice says that one is true.
func (pos *Position) Options(choice Fact) []Candidate {
	return pos.Board.AppendOptions(nil, choice, pos.Candidates)
}

// AppendOptions is Position.Options for any candidates.
func (b *Board) AppendOptions(dst []Candidate, choice Fact, candidates []puzzle.Set) []Candidate {
	if choice.Kind == CellFilled {
		for v := range candidates[choice.Cell()].All() {
			dst = append(dst, Candidate{Cell: choice.Cell(), Value: v})
		}
		return dst
	}
	for _, c := range b.Groups[choice.Index].Cells {
		if candidates[c].Has(choice.Value) {
			dst = append(dst, Candidate{Cell: c, Value: choice.Value})
		}
	}
	return dst
}

// Missing returns the values that a group has not had placed.
func (pos *Position) Missing(g *Group) puzzle.Set {
	missing := pos.Board.Values
	for _, c := range g.Cells {
		missing = missing.Without(pos.Placed[c])
	}
	return missing
}

// OpenFacts returns every fact that still says something, but for houses' totals,
// which follow from the others.
func (pos *Position) OpenFacts() []Fact {
	var open []Fact
	for c := range pos.Board.Cells() {
		if pos.IsOpen(c) {
			open = append(open, OfCell(c))
		}
	}
	for i := range pos.Board.Groups {
		if g := &pos.Board.Groups[i]; g.IsHouse {
			for v := range pos.Missing(g).All() {
				open = append(open, OfHouse(i, v))
			}
		}
	}
	for i := range pos.Board.Rules {
		open = append(open, OfRule(i))
	}
	return open
}

// CellsOf returns the cell of each candidate.
func CellsOf(candidates []Candidate) []Cell {
	cells := make([]Cell, len(candidates))
	for i, c := range candidates {
		cells[i] = c.Cell
	}
	return cells
}

// Clash returns a clue that the start could not place, because one of its
// groups has that value already, or its pencil marks rule it out.
func (pos *Position) Clash() (Candidate, bool) {
	for c, v := range pos.Board.Clues {
		if v != puzzle.Blank && pos.Placed[c] != v {
			return Candidate{Cell: Cell(c), Value: v}, true
		}
	}
	return Candidate{}, false
}
