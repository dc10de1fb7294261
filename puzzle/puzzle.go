// Package puzzle says what a puzzle is: a square of cells, the values that each
// may take, and rules. It knows nothing of how puzzles are solved or written.
package puzzle

import (
	"errors"
	"fmt"
	"slices"
)

// ErrNoSolution is what solving returns for a puzzle that no grid solves.
var ErrNoSolution = errors.New("no solution")

// A Puzzle never changes, so goroutines may share it. The slices that its
// methods return, and the rules given to it, must not be modified.
type Puzzle struct {
	shape Shape
	clues Grid
	marks []Set  // nil without pencil marks
	rules []Rule // the basic rules, then the extra ones
	basic *basics
}

// New returns the puzzle of the given shape with the given clues. Nil clues
// mean an empty grid. Clues that clash are no error: the puzzle has no solution.
func New(shape Shape, clues Grid) (*Puzzle, error) {
	if err := shape.Validate(); err != nil {
		return nil, err
	}
	own, cells := slices.Clone(clues), shape.Size*shape.Size
	if clues == nil {
		own = make(Grid, cells)
	} else if len(clues) != cells {
		return nil, fmt.Errorf("a %dx%[1]d grid has %d cells, not %d", shape.Size, cells, len(clues))
	}
	maxValue := shape.MaxValue()
	for i, v := range clues {
		if uint(v) > uint(maxValue) {
			return nil, fmt.Errorf("%v is %d, but values go from 1 to %d", shape.Cell(i), v, maxValue)
		}
	}
	basic := basicsOf(shape)
	return &Puzzle{shape: shape, clues: own, rules: basic.rules, basic: basic}, nil
}

// WithRules returns p with more rules.
func (p *Puzzle) WithRules(rules ...Rule) (*Puzzle, error) {
	for _, r := range rules {
		if err := r.validate(p.shape); err != nil {
			return nil, fmt.Errorf("%s: %w", r.Name, err)
		}
	}
	q := *p
	q.rules = slices.Concat(p.rules, rules)
	return &q, nil
}

// WithMarks returns p with pencil marks in place of any that it had: for each
// cell in reading order, the only values that it may take.
func (p *Puzzle) WithMarks(marks []Set) (*Puzzle, error) {
	if len(marks) != len(p.clues) {
		return nil, fmt.Errorf("a %dx%[1]d grid has %d cells, not %d", p.shape.Size, len(p.clues), len(marks))
	}
	for i, values := range marks {
		if beyond := values.Minus(Between(1, p.shape.MaxValue())); !beyond.Empty() {
			return nil, fmt.Errorf("%v is marked %d, but values go from 1 to %d", p.shape.Cell(i), beyond.Min(), p.shape.MaxValue())
		}
	}
	q := *p
	q.marks = slices.Clone(marks)
	return &q, nil
}

// Shape returns the size and the kind of p.
func (p *Puzzle) Shape() Shape { return p.shape }

// Clues returns the given values, with Blank for the other cells.
func (p *Puzzle) Clues() Grid { return p.clues }

// Marks returns the pencil marks, or nil if there are none.
func (p *Puzzle) Marks() []Set { return p.marks }

// Rules returns every rule: those of the shape, then ExtraRules.
func (p *Puzzle) Rules() []Rule { return append(basicRules(p.shape), p.ExtraRules()...) }

// ExtraRules returns the rules that WithRules added.
func (p *Puzzle) ExtraRules() []Rule { return slices.Clip(p.rules[len(p.basic.rules):]) }

// Candidates returns, for each cell in reading order, the values that its clue
// and its pencil marks allow. The caller owns the result.
func (p *Puzzle) Candidates() []Set {
	candidates := slices.Clone(p.marks)
	if candidates == nil {
		candidates = slices.Repeat([]Set{Between(1, p.shape.MaxValue())}, len(p.clues))
	}
	for i, v := range p.clues {
		if v != Blank {
			candidates[i] = candidates[i].Intersect(only(v))
		}
	}
	return candidates
}
