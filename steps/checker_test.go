package steps_test

import (
	"errors"
	"fmt"
	"slices"

	"satgrid/puzzle"
	"satgrid/steps"
)

// A checker replays steps, and tests each by plain backtracking. It reads the
// puzzle's rules itself, and shares nothing with the finder.
type checker struct {
	puzzle     *puzzle.Puzzle
	shape      puzzle.Shape
	sees       [][]int // by cell, those that cannot hold the same value without a fact to say so
	placed     puzzle.Grid
	candidates []puzzle.Set
}

// errTooHard is for a question that backtracking does not settle quickly.
var errTooHard = errors.New("too hard for the checker")

const maxTries = 20_000

func newChecker(p *puzzle.Puzzle) *checker {
	c := &checker{
		puzzle:     p,
		shape:      p.Shape(),
		sees:       make([][]int, len(p.Clues())),
		placed:     make(puzzle.Grid, len(p.Clues())),
		candidates: p.Candidates(),
	}
	basic := len(p.Rules()) - len(p.ExtraRules())
	for i, rule := range p.Rules() {
		for _, group := range rule.Distinct {
			if i < basic || len(group) == int(c.shape.MaxValue()) {
				c.keepApart(c.indexes(group))
			}
		}
	}
	for cell, v := range p.Clues() {
		if c.candidates[cell].Has(v) {
			c.place(cell, v)
		}
	}
	return c
}

func (c *checker) keepApart(group []int) {
	for _, a := range group {
		for _, b := range group {
			if a != b && !slices.Contains(c.sees[a], b) {
				c.sees[a] = append(c.sees[a], b)
			}
		}
	}
}

func (c *checker) indexes(cells []puzzle.Cell) []int {
	places := make([]int, len(cells))
	for i, cell := range cells {
		places[i] = c.shape.Index(cell)
	}
	return places
}

func (c *checker) place(cell int, v puzzle.Value) {
	c.placed[cell] = v
	c.candidates[cell] = puzzle.SetOf(v)
	for _, other := range c.sees[cell] {
		c.candidates[other] = c.candidates[other].Without(v)
	}
}

func (c *checker) apply(step steps.Step) {
	for _, p := range step.Places {
		c.place(c.shape.Index(p.Cell), p.Value)
	}
	for _, r := range step.Removes {
		cell := c.shape.Index(r.Cell)
		c.candidates[cell] = c.candidates[cell].Without(r.Value)
	}
}

// check returns an error unless a step does something new, follows from its facts,
// and needs each of them.
func (c *checker) check(step steps.Step) error {
	for _, x := range slices.Concat(step.Places, step.Removes) {
		if cell := c.shape.Index(x.Cell); !c.candidates[cell].Has(x.Value) || c.placed[cell] != puzzle.Blank {
			return fmt.Errorf("%v is no open candidate", x)
		}
	}
	follows, err := c.follows(step, step.Because)
	if err != nil {
		return err
	}
	if !follows {
		return errors.New("it does not follow from its facts")
	}
	for i, fact := range step.Because {
		follows, err := c.follows(step, slices.Concat(step.Because[:i], step.Because[i+1:]))
		if err != nil {
			return err
		}
		if follows {
			return fmt.Errorf("it follows without %v", fact)
		}
	}
	return nil
}

// follows reports whether some facts force all the conclusions of a step.
func (c *checker) follows(step steps.Step, because []steps.Fact) (bool, error) {
	var doubts []*question
	for _, r := range step.Removes {
		q := c.ask(because)
		q.demands = append(q.demands, []option{{cell: c.shape.Index(r.Cell), value: r.Value}})
		doubts = append(doubts, q)
	}
	for _, p := range step.Places {
		q := c.ask(because)
		cell := c.shape.Index(p.Cell)
		q.candidates[cell] = q.candidates[cell].Without(p.Value)
		doubts = append(doubts, q)
	}
	if doubts == nil {
		doubts = append(doubts, c.ask(because))
	}
	for _, q := range doubts {
		possible := q.keepsTo(q.tests) && q.search()
		if q.tries > maxTries {
			return false, errTooHard
		}
		if possible {
			return false, nil
		}
	}
	return true, nil
}

// A question asks whether some cells can be filled so as to meet every demand, and break no test.
type question struct {
	*checker
	grid       puzzle.Grid
	candidates []puzzle.Set
	demands    [][]option // one option of each must be taken
	tests      []test
	tries      int
}

type option struct {
	cell  int
	value puzzle.Value
}

// A test applies once all its cells are filled.
type test struct {
	cells []int
	holds func(puzzle.Grid) bool
}

func (c *checker) ask(because []steps.Fact) *question {
	q := &question{checker: c, grid: slices.Clone(c.placed), candidates: slices.Clone(c.candidates)}
	for cell, clue := range c.puzzle.Clues() {
		if clue != puzzle.Blank {
			q.demands = append(q.demands, []option{{cell: cell, value: clue}})
		}
	}
	for _, fact := range because {
		rule, isRule := c.ruleOf(fact)
		switch {
		case isRule:
			q.addRule(rule)
		case fact.Value != puzzle.Blank:
			var places []option
			for _, cell := range c.house(fact) {
				places = append(places, option{cell: cell, value: fact.Value})
			}
			q.demands = append(q.demands, places)
		case fact.House != "":
			q.fill(c.house(fact))
		default:
			q.fill(c.indexes(fact.Cells[:1]))
		}
	}
	return q
}

// ruleOf returns the rule that a fact cites. The total of a magic square's line is one.
func (c *checker) ruleOf(fact steps.Fact) (puzzle.Rule, bool) {
	for _, rule := range c.puzzle.Rules() {
		isCited := fact.Rule != "" && (fact.Rule == rule.Line || fact.Rule == rule.Name)
		isMagicLine := c.shape.Kind == puzzle.KindMagic && fact.House == rule.Name && len(rule.Distinct) == 0
		if isCited || isMagicLine {
			return rule, true
		}
	}
	return puzzle.Rule{}, false
}

// house returns the cells of a fact's house, or none if the puzzle has no such house.
func (c *checker) house(fact steps.Fact) []int {
	cells := c.indexes(fact.Cells)
	for _, rule := range c.puzzle.Rules() {
		for _, group := range rule.Distinct {
			isNamed := rule.Name == fact.House || len(rule.Distinct) > 1
			isWhole := len(group) == int(c.shape.MaxValue())
			if isNamed && isWhole && slices.Equal(slices.Sorted(slices.Values(c.indexes(group))), cells) {
				return cells
			}
		}
	}
	panic("no such house: " + fact.House)
}

func (q *question) fill(cells []int) {
	for _, cell := range cells {
		var values []option
		for v := range puzzle.Between(1, q.shape.MaxValue()).All() {
			values = append(values, option{cell: cell, value: v})
		}
		q.demands = append(q.demands, values)
	}
}

func (q *question) addRule(rule puzzle.Rule) {
	areMany := func(cells []int) bool {
		n := len(slices.Compact(slices.Sorted(slices.Values(cells))))
		return 2*n > q.shape.Cells() && n > int(q.shape.MaxValue())
	}
	var named []int
	inSmallPieces := true
	for _, t := range q.testsOf(rule) {
		q.tests = append(q.tests, t)
		named = append(named, t.cells...)
		inSmallPieces = inSmallPieces && !areMany(t.cells)
	}
	if !areMany(named) || !inSmallPieces {
		q.fill(named)
	}
	for _, group := range rule.Distinct {
		cells := q.indexes(group)
		for i, a := range cells {
			for _, b := range cells[:i] {
				differ := func(g puzzle.Grid) bool { return g[a] != g[b] }
				q.tests = append(q.tests, test{cells: []int{a, b}, holds: differ})
			}
		}
	}
}

// testsOf returns a test for each constraint of a rule but Distinct.
func (c *checker) testsOf(rule puzzle.Rule) []test {
	var tests []test
	for _, sum := range rule.Sums {
		var cells []int
		for _, term := range sum.Terms {
			cells = append(cells, c.shape.Index(term.Cell))
		}
		tests = append(tests, test{cells: cells, holds: func(g puzzle.Grid) bool {
			total := 0
			for i, term := range sum.Terms {
				total += term.Weight * c.shape.Digit(g[cells[i]])
			}
			return total == sum.Total
		}})
	}
	for _, pairs := range rule.Pairs {
		for _, pair := range pairs.Cells {
			cells := c.indexes(pair[:])
			holds := func(g puzzle.Grid) bool { return pairs.Holds(g[cells[0]], g[cells[1]]) }
			tests = append(tests, test{cells: cells, holds: holds})
		}
	}
	for _, automaton := range rule.Automata {
		tests = append(tests, automatonTest(automaton, c.indexes(automaton.Cells)))
	}
	for _, circuit := range rule.Circuits {
		var cells []int
		for _, input := range circuit.Inputs {
			cells = append(cells, c.shape.Index(input.Cell))
		}
		tests = append(tests, circuitTest(circuit, cells))
	}
	return tests
}

func automatonTest(automaton puzzle.Automaton, cells []int) test {
	return test{cells: cells, holds: func(g puzzle.Grid) bool {
		state := 0
		for i, moves := range automaton.Steps {
			v := g[cells[i]]
			k := slices.IndexFunc(moves, func(s puzzle.Step) bool { return s.From == state && s.Values.Has(v) })
			if k < 0 {
				return false
			}
			state = moves[k].To
		}
		return true
	}}
}

func circuitTest(circuit puzzle.Circuit, cells []int) test {
	return test{cells: cells, holds: func(g puzzle.Grid) bool {
		var wires []int
		for i, input := range circuit.Inputs {
			wires = append(wires, input.Signals[g[cells[i]]-1])
		}
		for _, gate := range circuit.Gates {
			wires = append(wires, gate.Table[wires[gate.Left]][wires[gate.Right]])
		}
		return len(wires) > 0 && wires[len(wires)-1] == 1
	}}
}

// search meets the demand with fewest options in each way in turn.
func (q *question) search() bool {
	var narrowest []option
	anyUnmet := false
	for _, demand := range q.demands {
		if slices.ContainsFunc(demand, func(o option) bool { return q.grid[o.cell] == o.value }) {
			continue
		}
		open := slices.DeleteFunc(slices.Clone(demand), func(o option) bool { return !q.allows(o) })
		if !anyUnmet || len(open) < len(narrowest) {
			narrowest = open
		}
		anyUnmet = true
	}
	for _, o := range narrowest {
		q.tries++
		q.grid[o.cell] = o.value
		if q.tries > maxTries || q.search() {
			return true
		}
		q.grid[o.cell] = puzzle.Blank
	}
	return !anyUnmet
}

func (q *question) allows(o option) bool {
	if q.grid[o.cell] != puzzle.Blank || !q.candidates[o.cell].Has(o.value) {
		return false
	}
	if slices.ContainsFunc(q.sees[o.cell], func(other int) bool { return q.grid[other] == o.value }) {
		return false
	}
	q.grid[o.cell] = o.value
	defer func() { q.grid[o.cell] = puzzle.Blank }()
	return q.keepsTo(q.tests)
}

func (q *question) keepsTo(tests []test) bool {
	isBlank := func(cell int) bool { return q.grid[cell] == puzzle.Blank }
	for _, t := range tests {
		if !slices.ContainsFunc(t.cells, isBlank) && !t.holds(q.grid) {
			return false
		}
	}
	return true
}
