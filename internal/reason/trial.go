package reason

import (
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
	// linksSeen is how many links there were when its premise was looked at.
	linksSeen linkIndex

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
	if !t.isConstraint(p) {
		return nil
	}
	return t.constraints[t.constraintIndex(p)]
}

func (t *trial) isConstraint(p premise) bool { return int(p) >= len(t.inForce) }

// constraintIndex returns the place in t.constraints of a premise that is a constraint.
func (t *trial) constraintIndex(p premise) int { return int(p) - len(t.inForce) }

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
		t.isWoken[t.constraintIndex(p)] = false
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
		t.deny(a.candidate)
	}
}

func (t *trial) deny(c facts.Candidate) {
	t.add(link{kind: Denied, premise: noPremise, cell: c.Cell, values: puzzle.SetOf(c.Value)})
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

// wake puts a premise in line to be looked at.
func (t *trial) wake(p premise) {
	if t.isConstraint(p) {
		if i := t.constraintIndex(p); !t.isWoken[i] {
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

// optionsOf returns what a choice has left.
func (t *trial) optionsOf(p premise) []facts.Candidate {
	return t.board.AppendOptions(nil, t.choice(p), t.candidates)
}
