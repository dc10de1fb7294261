package facts

import (
	"hash/maphash"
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
	if depth == Quick && open.Len() > openCells+spareValues {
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

// Fillings returns the values of c's cells in each way to satisfy it, within the
// candidates of each. It returns false if there are more than limit, or they are hard to find.
func (c *Constraint) Fillings(own []puzzle.Set, limit int) ([][]puzzle.Value, bool) {
	c.compile()
	if c.state == nil {
		return nil, true
	}
	defer c.state.Undo(c.state.Checkpoint())

	var fillings [][]puzzle.Value
	const triesPerCell = 20
	tries := triesPerCell * (limit + 1) * (len(c.Cells) + 1)
	var extend func(filling []puzzle.Value)
	extend = func(filling []puzzle.Value) {
		cell := layout.Cell(len(filling))
		if len(filling) == len(c.Cells) {
			fillings = append(fillings, slices.Clone(filling))
			return
		}
		before := c.state.Checkpoint()
		for v := range c.state.Candidates()[cell].All() {
			tries--
			if tries > 0 && len(fillings) <= limit && c.state.Assume(cell, puzzle.SetOf(v)) {
				extend(append(filling, v))
				c.state.Undo(before)
			}
		}
	}
	if c.narrow(own) {
		extend(nil)
	}
	return fillings, tries > 0 && len(fillings) <= limit
}

// An outcomeCache remembers outcomes. Trials of different candidates, and trials
// before and after a step, put the same questions to a constraint again and again.
type outcomeCache struct {
	seed    maphash.Seed
	entries map[cacheKey]*cacheEntry
	sets    int // in all the entries
}

type cacheKey struct {
	constraint *Constraint
	hash       uint64 // of the candidates and the depth
}

type cacheEntry struct {
	own     []puzzle.Set
	outcome Outcome
}

// maxCachedSets keeps the cache within some tens of megabytes.
const maxCachedSets = 500_000

func newOutcomeCache() outcomeCache {
	return outcomeCache{seed: maphash.MakeSeed(), entries: map[cacheKey]*cacheEntry{}}
}

func (cache *outcomeCache) key(c *Constraint, own []puzzle.Set, depth Depth) cacheKey {
	const oddMultiplier = 1_000_003 // makes the order of the sets count
	hash := uint64(depth)
	for _, values := range own {
		hash = hash*oddMultiplier + maphash.Comparable(cache.seed, values)
	}
	return cacheKey{constraint: c, hash: hash}
}

func (cache *outcomeCache) put(key cacheKey, entry *cacheEntry) {
	if cache.sets > maxCachedSets {
		clear(cache.entries)
		cache.sets = 0
	}
	cache.entries[key] = entry
	cache.sets += len(entry.own)
}
