package facts

import (
	"slices"

	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// An Outcome is what follows from one constraint, if its cells are all filled.
// It must not be modified.
type Outcome struct {
	Fails bool
	// Removals has first the values that the constraint's own cells lose. Then come
	// the cells outside it that see every place of a value which it needs.
	Removals []Removal
}

// A Removal is values that a cell cannot hold.
type Removal struct {
	Cell   Cell
	Values puzzle.Set
}

// From returns the values that a cell cannot hold.
func (o *Outcome) From(c Cell) puzzle.Set {
	var values puzzle.Set
	for _, r := range o.Removals {
		if r.Cell == c {
			values = values.Union(r.Values)
		}
	}
	return values
}

// A Depth says how hard to look at a constraint.
type Depth uint8

const (
	// Quick deduces from the candidates as they are.
	Quick Depth = iota
	// Thorough also tries each candidate in turn.
	Thorough
)

var noOutcome Outcome // nothing follows

// spareValues is the most values that the cells of a constraint may have to spare,
// for a quick look to ask which of them it needs.
const spareValues = 3

// Apply returns what follows from c, given the candidates of each of its cells.
// It may miss something, but not once each cell has a single candidate.
func (c *Constraint) Apply(own []puzzle.Set, depth Depth) *Outcome {
	if c.isIdlePair(own, depth) {
		return &noOutcome
	}
	cache := &c.board.outcomes
	key := cache.key(c, own, depth)
	if known, ok := cache.entries[key]; ok && slices.Equal(known.own, own) {
		return &known.outcome
	}
	entry := &cacheEntry{own: slices.Clone(own), outcome: c.deduce(own, depth)}
	cache.put(key, entry)
	return &entry.outcome
}

func (c *Constraint) deduce(own []puzzle.Set, depth Depth) Outcome {
	c.compile()
	if c.state == nil {
		return Outcome{Fails: true}
	}
	defer c.state.Undo(c.state.Checkpoint())
	if !c.narrow(own) {
		return Outcome{Fails: true}
	}
	if depth == Thorough && !c.tryEach() {
		return Outcome{Fails: true}
	}

	var outcome Outcome
	for i, cell := range c.Cells {
		if lost := own[i].Minus(c.state.Candidates()[i]); !lost.Empty() {
			outcome.Removals = append(outcome.Removals, Removal{Cell: cell, Values: lost})
		}
	}
	if c.Fills {
		outcome.Removals = append(outcome.Removals, c.removalsOutside(depth)...)
	}
	return outcome
}

// narrow leaves each cell only the given candidates, and deduces. It returns false at a contradiction.
func (c *Constraint) narrow(own []puzzle.Set) bool {
	for i, values := range own {
		if !c.state.Keep(layout.Cell(i), values) {
			return false
		}
	}
	return c.state.Deduce()
}

// tryEach removes the candidates that fail when they are tried. It returns false at a contradiction.
func (c *Constraint) tryEach() bool {
	for again := true; again; {
		again = false
		for cell := range layout.Cell(len(c.Cells)) {
			for v := range c.state.Candidates()[cell].All() {
				if !c.state.Candidates()[cell].Has(v) || c.allows(cell, v) {
					continue
				}
				if !c.state.Assume(cell, c.board.Values.Without(v)) {
					return false
				}
				again = true
			}
		}
	}
	return true
}

func (c *Constraint) allows(cell layout.Cell, v puzzle.Value) bool {
	defer c.state.Undo(c.state.Checkpoint())
	return c.state.Assume(cell, puzzle.SetOf(v))
}

// removalsOutside finds the values that the constraint cannot do without, as a cage
// of 17 needs its 9. No cell that sees all the places of such a value can hold it.
func (c *Constraint) removalsOutside(depth Depth) []Removal {
	left := c.state.Candidates()[:len(c.Cells)]
	var open, fixed puzzle.Set
	openCells := 0
	for _, values := range left {
		if values.Len() == 1 {
			fixed = fixed.Union(values)
		} else {
			open = open.Union(values)
			openCells++
		}
	}
	hasManyToSpare := open.Len() > openCells+spareValues
	if depth == Quick && hasManyToSpare {
		return nil
	}

	var removals []Removal
	for v := range open.Minus(fixed).All() {
		if c.canDoWithout(v) {
			continue
		}
		var places []Cell
		for i, values := range left {
			if values.Has(v) {
				places = append(places, c.Cells[i])
			}
		}
		for _, cell := range c.board.SeeingAll(places) {
			if !slices.Contains(c.Cells, cell) {
				removals = append(removals, Removal{Cell: cell, Values: puzzle.SetOf(v)})
			}
		}
	}
	return removals
}

func (c *Constraint) canDoWithout(v puzzle.Value) bool {
	defer c.state.Undo(c.state.Checkpoint())
	return c.narrow(slices.Repeat([]puzzle.Set{c.board.Values.Without(v)}, len(c.Cells)))
}
