package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// A premise is something that has consequences: a choice, or a constraint. The
// choices of cells are numbered first, then those of houses, then the constraints.
type premise int32

const noPremise premise = -1

// A trial follows the consequences of assumptions under some facts. It records the
// cause of each, and can take them back.
type trial struct {
	board  *facts.Board
	values int // how many there are

	// What load has put in force.
	start         *facts.Position
	filled        []bool // by cell
	choices       []premise
	inForce       []bool // by choice
	constraints   []*facts.Constraint
	constraintsOf [][]premise // by cell
	pending       []premise   // those that have consequences before anything is assumed

	// What has followed so far.
	candidates []puzzle.Set
	options    []int32 // by choice in force, how many it has left
	links      []link
	removed    []facts.Candidate
	removedBy  []linkIndex // by candidate, for those in removed
	placedBy   []linkIndex // by cell

	// What is yet to be looked at.
	wokenChoices     []premise
	wokenConstraints []premise
	isWoken          []bool  // by constraint
	emptied          premise // the first choice to have lost all its options

	own []puzzle.Set // memory for the candidates of one constraint
}

// A linkIndex is a place in trial.links.
type linkIndex int32

// The values of placedBy for a cell that no link has placed.
const (
	notPlaced     linkIndex = -1
	placedAtStart linkIndex = -2
)

// A link is a Link, with what the trial needs to trace it back.
type link struct {
	kind    LinkKind
	premise premise
	cell    facts.Cell
	values  puzzle.Set
	// knew is how many links there were when its premise was looked at.
	knew linkIndex

	isUsed bool
	wanted puzzle.Set // the values whose removal a later link has used
}

func newTrial(b *facts.Board) *trial {
	cells, values := int(b.Cells()), b.Values.Len()
	choices := cells + len(b.Groups)*values
	return &trial{
		board:         b,
		values:        values,
		filled:        make([]bool, cells),
		inForce:       make([]bool, choices),
		constraintsOf: make([][]premise, cells),
		candidates:    make([]puzzle.Set, cells),
		options:       make([]int32, choices),
		removedBy:     make([]linkIndex, cells*values),
		placedBy:      make([]linkIndex, cells),
	}
}

func (t *trial) houseChoice(house int, v puzzle.Value) premise {
	return premise(len(t.filled) + house*t.values + int(v) - 1)
}

// choice returns the fact that a premise stands for, unless it is a constraint.
func (t *trial) choice(p premise) facts.Fact {
	if int(p) < len(t.filled) {
		return facts.OfCell(facts.Cell(p))
	}
	n := int(p) - len(t.filled)
	return facts.OfHouse(n/t.values, puzzle.Value(n%t.values+1))
}

// constraint returns the constraint that a premise stands for, or nil if it is a choice.
func (t *trial) constraint(p premise) *facts.Constraint {
	if int(p) < len(t.inForce) {
		return nil
	}
	return t.constraints[int(p)-len(t.inForce)]
}

// cause returns where the link that removed a candidate is recorded.
func (t *trial) cause(c facts.Candidate) *linkIndex {
	return &t.removedBy[int(c.Cell)*t.values+int(c.Value)-1]
}

// A mark is a moment that undo can return to.
type mark struct{ links, removed int }

func (t *trial) mark() mark { return mark{links: len(t.links), removed: len(t.removed)} }

func (t *trial) undo(m mark) {
	for _, c := range t.removed[m.removed:] {
		t.candidates[c.Cell] = t.candidates[c.Cell].With(c.Value)
		t.options[c.Cell]++
		for _, house := range t.board.HousesOf[c.Cell] {
			t.options[t.houseChoice(house, c.Value)]++
		}
	}
	for i := m.links; i < len(t.links); i++ {
		if l := &t.links[i]; l.kind == Supposed || l.kind == Placed {
			t.placedBy[l.cell] = notPlaced
		}
	}
	t.removed = t.removed[:m.removed]
	t.links = t.links[:m.links]
	t.forgetWoken()
}

func (t *trial) forgetWoken() {
	for _, p := range t.wokenConstraints {
		t.isWoken[int(p)-len(t.inForce)] = false
	}
	t.wokenConstraints = t.wokenConstraints[:0]
	t.wokenChoices = t.wokenChoices[:0]
	t.emptied = noPremise
}

// begin goes back to the start, and makes an assumption about a candidate that is there.
func (t *trial) begin(a assumption) {
	t.undo(mark{})
	for _, p := range t.pending {
		t.wake(p)
	}
	switch a.kind {
	case assumeTrue:
		t.suppose(a.candidate)
	case assumeFalse:
		t.add(link{kind: Denied, premise: noPremise, cell: a.candidate.Cell, values: puzzle.SetOf(a.candidate.Value)})
	}
}

func (t *trial) suppose(c facts.Candidate) {
	t.add(link{kind: Supposed, premise: noPremise, cell: c.Cell, values: puzzle.SetOf(c.Value)})
}

// add records a link, and makes the removals that go with it.
func (t *trial) add(l link) {
	index := linkIndex(len(t.links))
	t.links = append(t.links, l)
	switch l.kind {
	case Denied, Narrowed:
		t.remove(l.cell, l.values, index)
	case Supposed, Placed:
		t.placedBy[l.cell] = index
		t.remove(l.cell, t.candidates[l.cell].Minus(l.values), index)
		for _, g := range t.board.GroupsOf[l.cell] {
			for _, peer := range t.board.Groups[g].Cells {
				if peer != l.cell && !t.candidates[peer].Intersect(l.values).Empty() {
					t.remove(peer, l.values, index)
				}
			}
		}
	}
}

// remove is the one place where candidates go. It wakes all that may follow.
func (t *trial) remove(cell facts.Cell, values puzzle.Set, cause linkIndex) {
	t.candidates[cell] = t.candidates[cell].Minus(values)
	for v := range values.All() {
		c := facts.Candidate{Cell: cell, Value: v}
		t.removed = append(t.removed, c)
		*t.cause(c) = cause
		for _, house := range t.board.HousesOf[cell] {
			t.loseOption(t.houseChoice(house, v))
		}
		t.loseOption(premise(cell))
	}
	for _, p := range t.constraintsOf[cell] {
		t.wake(p)
	}
}

func (t *trial) loseOption(choice premise) {
	t.options[choice]--
	if t.options[choice] <= 1 && t.inForce[choice] {
		t.wake(choice)
	}
}

func (t *trial) wake(p premise) {
	if i := int(p) - len(t.inForce); i >= 0 {
		if !t.isWoken[i] {
			t.isWoken[i] = true
			t.wokenConstraints = append(t.wokenConstraints, p)
		}
		return
	}
	t.wokenChoices = append(t.wokenChoices, p)
	if t.options[p] == 0 && t.emptied == noPremise {
		t.emptied = p
	}
}

// fails follows consequences until there are no more, or one is a contradiction.
// It takes up the latest choice first, so that a chain runs from one end to the other.
func (t *trial) fails() bool {
	for t.emptied == noPremise {
		switch {
		case len(t.wokenChoices) > 0:
			last := len(t.wokenChoices) - 1
			p := t.wokenChoices[last]
			t.wokenChoices = t.wokenChoices[:last]
			t.placeLastOption(p)
		case len(t.wokenConstraints) > 0:
			p := t.wokenConstraints[0]
			t.wokenConstraints = slices.Delete(t.wokenConstraints, 0, 1)
			t.isWoken[int(p)-len(t.inForce)] = false
			effect := t.effect(t.constraint(p), facts.Quick)
			if effect.Fails {
				t.fail(p)
				return true
			}
			t.narrow(p, effect.Removals)
		default:
			return false
		}
	}
	t.fail(t.emptied)
	return true
}

func (t *trial) fail(p premise) {
	t.add(link{kind: Failed, premise: p, knew: linkIndex(len(t.links))})
}

// lastOption returns the only option of a choice, unless that is placed already.
func (t *trial) lastOption(p premise) (facts.Candidate, bool) {
	if t.options[p] != 1 {
		return facts.Candidate{}, false
	}
	var room [1]facts.Candidate
	c := t.board.AppendOptions(room[:0], t.choice(p), t.candidates)[0]
	return c, t.placedBy[c.Cell] == notPlaced
}

func (t *trial) placeLastOption(p premise) {
	if c, ok := t.lastOption(p); ok {
		t.add(link{kind: Placed, premise: p, cell: c.Cell, values: puzzle.SetOf(c.Value)})
	}
}

// narrow adds a link for each cell that loses something by a constraint.
func (t *trial) narrow(p premise, removals []facts.Removal) {
	knew := linkIndex(len(t.links))
	for _, r := range removals {
		if lost := r.Values.Intersect(t.candidates[r.Cell]); !lost.Empty() {
			t.add(link{kind: Narrowed, premise: p, cell: r.Cell, values: lost, knew: knew})
		}
	}
}

// effect returns what follows from a constraint now. If one of its cells may stay
// empty, only that cell can lose anything. If two may, nothing follows.
func (t *trial) effect(c *facts.Constraint, depth facts.Depth) facts.Outcome {
	var unfilled facts.Cell
	count := 0
	for _, cell := range c.Cells {
		if !t.filled[cell] && t.placedBy[cell] == notPlaced {
			unfilled = cell
			count++
		}
	}
	if count > 1 {
		return facts.Outcome{}
	}
	t.own = c.Gather(t.own[:0], t.candidates)
	outcome := c.Apply(t.own, depth)
	if count == 0 {
		return *outcome
	}
	lost := outcome.From(unfilled)
	if outcome.Fails {
		lost = t.candidates[unfilled]
	}
	if lost.Empty() {
		return facts.Outcome{}
	}
	return facts.Outcome{Removals: []facts.Removal{{Cell: unfilled, Values: lost}}}
}

// lostBy returns the present candidates that an outcome removes.
func (t *trial) lostBy(outcome facts.Outcome) []facts.Candidate {
	var lost []facts.Candidate
	for _, r := range outcome.Removals {
		for v := range r.Values.Intersect(t.candidates[r.Cell]).All() {
			lost = append(lost, facts.Candidate{Cell: r.Cell, Value: v})
		}
	}
	return lost
}

// optionsOf returns what a choice has left.
func (t *trial) optionsOf(p premise) []facts.Candidate {
	return t.board.AppendOptions(nil, t.choice(p), t.candidates)
}
