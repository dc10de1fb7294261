package facts

import (
	"context"
	"math"
	"slices"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/layout"
	"satgrid/internal/presolve"
	"satgrid/puzzle"
)

// A Constraint is what a rule, or an implied sum, demands of some cells.
//
// It is kept as a small puzzle of those cells alone, with the groups that they
// share. So presolve deduces from it, and encode translates it, whatever it is made of.
type Constraint struct {
	Cells   []Cell // sorted
	Because []Fact // the rule, or the facts that imply the sum
	// Fills is false if the constraint only forbids. It then says nothing while
	// one of its cells is empty.
	Fills bool
	// Demands has what it is made of, in the cells of the board.
	Demands puzzle.Rule
	// Implied is nil unless it is an implied sum.
	Implied *Implied

	board *Board

	// These are made when they are first needed.
	small    *puzzle.Puzzle  // its first cells stand for Cells, and any others are padding
	state    *presolve.State // nil if nothing can satisfy it
	encoder  *encode.Encoder
	partners *pairTable // for two cells
}

func (b *Board) newConstraint(demands puzzle.Rule, because []Fact, fills bool) *Constraint {
	return &Constraint{
		Cells:   b.indexes(cellsOf(demands)),
		Because: because,
		Fills:   fills,
		Demands: demands,
		board:   b,
	}
}

// JoinSums returns one constraint that demands all that some sums do. It is of no
// one rule, and serves only for its Formula.
func (b *Board) JoinSums(sums []*Constraint) *Constraint {
	var together puzzle.Rule
	for _, c := range sums {
		together.Sums = append(together.Sums, c.Demands.Sums...)
		together.Distinct = append(together.Distinct, c.Demands.Distinct...)
	}
	return b.newConstraint(together, nil, true)
}

// Rule returns the rule that c is of, or nil for an implied sum.
func (c *Constraint) Rule() *Rule {
	if c.Implied != nil {
		return nil
	}
	return &c.board.Rules[c.Because[0].Index]
}

// Sum returns the sum that c demands, if it demands no more than that and that cells differ.
func (c *Constraint) Sum() (puzzle.Sum, bool) {
	others := len(c.Demands.Pairs) + len(c.Demands.Automata) + len(c.Demands.Circuits)
	if len(c.Demands.Sums) != 1 || others > 0 {
		return puzzle.Sum{}, false
	}
	return c.Demands.Sums[0], true
}

// KeepsApart reports whether two of c's cells must differ, by a group or by c itself.
func (c *Constraint) KeepsApart(x, y Cell) bool {
	hasBoth := func(distinct puzzle.Distinct) bool { return isSubset([]Cell{x, y}, c.board.indexes(distinct)) }
	return c.board.Sees(x, y) || slices.ContainsFunc(c.Demands.Distinct, hasBoth)
}

// Gather appends to dst the candidates of each of c's cells, from those of the
// board. Such a list is called own wherever it is passed.
func (c *Constraint) Gather(dst, candidates []puzzle.Set) []puzzle.Set {
	for _, cell := range c.Cells {
		dst = append(dst, candidates[cell])
	}
	return dst
}

// compile makes the small puzzle. It is square, since a single row could be too long.
func (c *Constraint) compile() {
	if c.small != nil {
		return
	}
	b := c.board
	shape := puzzle.Shape{
		Kind:   puzzle.KindFree,
		Size:   max(1, int(math.Ceil(math.Sqrt(float64(len(c.Cells)))))),
		Digits: puzzle.Digits{First: b.Shape.Digit(1), Count: b.Values.Len()},
	}
	rule := moved(c.Demands, func(cell puzzle.Cell) puzzle.Cell {
		i, _ := slices.BinarySearch(c.Cells, Cell(b.Shape.Index(cell)))
		return shape.Cell(i)
	})
	shared := make([]puzzle.Distinct, len(b.Groups))
	for i, cell := range c.Cells {
		for _, g := range b.GroupsOf[cell] {
			shared[g] = append(shared[g], shape.Cell(i))
		}
	}
	for _, cells := range shared {
		if len(cells) > 1 {
			rule.Distinct = append(rule.Distinct, cells)
		}
	}

	empty := must(puzzle.New(shape, nil))
	c.small = must(empty.WithRules(rule))
	c.state = presolve.New(layout.Of(c.small), c.small.Candidates())
	if !c.state.Deduce() {
		c.state = nil
	}
}

func must(p *puzzle.Puzzle, err error) *puzzle.Puzzle {
	if err != nil {
		panic("facts: a piece of a valid puzzle is invalid: " + err.Error())
	}
	return p
}

// Formula returns c's clauses, given the candidates of each of its cells. They
// take all the cells to be filled. In the variables, cell i stands for c.Cells[i].
func (c *Constraint) Formula(ctx context.Context, own []puzzle.Set) (*cnf.Formula, *encode.Variables, error) {
	c.compile()
	if c.encoder == nil {
		c.encoder = encode.New(c.small)
	}
	// The padding is fixed, so that it needs no variables.
	candidates := slices.Repeat([]puzzle.Set{puzzle.SetOf(1)}, c.small.Shape().Cells())
	copy(candidates, own)
	return c.encoder.Formula(ctx, encode.Options{Candidates: candidates})
}
