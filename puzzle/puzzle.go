// Package puzzle says what a puzzle is: a board of cells, the values that each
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
//
// The zero Puzzle has no cells, and whatever would check, solve or change it
// returns an error. Start from [New].
type Puzzle struct {
	shape Shape
	clues Grid
	marks []Set  // nil without pencil marks
	rules []Rule // the basic rules of the shape, then the extra ones
	basic int    // how many of the rules are basic

	checklist *checklist // of the rules
}

// New returns the puzzle of the given shape with the given clues. Nil clues
// mean an empty grid. Clues that clash are no error: the puzzle has no solution.
func New(shape Shape, clues Grid) (*Puzzle, error) {
	if err := shape.Validate(); err != nil {
		return nil, err
	}
	return sharedEmpty(shape).WithClues(clues)
}

// WithClues returns p with other clues in place of its own, and with the same
// pencil marks and rules. Nil clues mean an empty grid.
func (p *Puzzle) WithClues(clues Grid) (*Puzzle, error) {
	if clues == nil {
		clues = make(Grid, p.shape.Cells())
	} else {
		clues = slices.Clone(clues)
	}
	if err := p.checkLength(len(clues)); err != nil {
		return nil, err
	}
	maxValue := p.shape.MaxValue()
	for i, v := range clues {
		if v < Blank || v > maxValue {
			return nil, fmt.Errorf("%v is %d, but values go from 1 to %d", p.shape.Cell(i), v, maxValue)
		}
	}
	for _, i := range p.voids() {
		if clues[i] != Blank {
			return nil, fmt.Errorf("%v is void, so it must be blank", p.shape.Cell(i))
		}
	}
	q := *p
	q.clues = clues
	return &q, nil
}

// WithRules returns p with more rules.
func (p *Puzzle) WithRules(rules ...Rule) (*Puzzle, error) {
	if err := p.shape.Validate(); err != nil {
		return nil, err
	}
	for _, r := range rules {
		if err := r.validate(p.shape); err != nil {
			return nil, fmt.Errorf("%s: %w", r.Name, err)
		}
	}
	q := *p
	q.rules = slices.Concat(p.rules, rules)
	q.checklist = p.checklist.with(p.shape, q.rules[len(p.rules):])
	return &q, nil
}

// WithMarks returns p with pencil marks in place of any that it had: for each
// cell in reading order, the only values that it may take.
func (p *Puzzle) WithMarks(marks []Set) (*Puzzle, error) {
	if err := p.checkLength(len(marks)); err != nil {
		return nil, err
	}
	maxValue := p.shape.MaxValue()
	all := Between(1, maxValue)
	for i, values := range marks {
		if beyond := values.Minus(all); !beyond.Empty() {
			return nil, fmt.Errorf("%v is marked %d, but values go from 1 to %d",
				p.shape.Cell(i), beyond.Min(), maxValue)
		}
	}
	q := *p
	q.marks = slices.Clone(marks)
	return &q, nil
}

// checkLength returns an error unless p has that many cells.
func (p *Puzzle) checkLength(cells int) error {
	if p.shape.Size == 0 {
		return errZero
	}
	if cells != p.shape.Cells() {
		return fmt.Errorf("a %s grid has %d cells, not %d", p.shape.dimensions(), p.shape.Cells(), cells)
	}
	return nil
}

// voids returns the places in a Grid of the void cells.
func (p *Puzzle) voids() []int {
	if !p.shape.hasVoids() {
		return nil
	}
	var places []int
	for i := range p.shape.Cells() {
		if p.shape.IsVoid(p.shape.Cell(i)) {
			places = append(places, i)
		}
	}
	return places
}

// Shape returns the size and the kind of p.
func (p *Puzzle) Shape() Shape { return p.shape }

// Clues returns the given values, with Blank for the other cells.
func (p *Puzzle) Clues() Grid { return p.clues }

// Marks returns the pencil marks, or nil if there are none.
func (p *Puzzle) Marks() []Set { return p.marks }

// Rules returns every rule: those of the shape, then ExtraRules.
func (p *Puzzle) Rules() []Rule {
	// The basic rules are made afresh, as all puzzles of the shape share p's own.
	return append(basicRules(p.shape), p.ExtraRules()...)
}

// ExtraRules returns the rules that WithRules added.
func (p *Puzzle) ExtraRules() []Rule { return slices.Clip(p.rules[p.basic:]) }

// Candidates returns, for each cell in reading order, the values that its clue
// and its pencil marks allow. A void cell has none. The caller owns the result.
func (p *Puzzle) Candidates() []Set {
	candidates := slices.Clone(p.marks)
	if candidates == nil {
		all := Between(1, p.shape.MaxValue())
		candidates = slices.Repeat([]Set{all}, len(p.clues))
	}
	for i, v := range p.clues {
		if v != Blank {
			candidates[i] = candidates[i].Intersect(only(v))
		}
	}
	for _, i := range p.voids() {
		candidates[i] = Set{}
	}
	return candidates
}

// MarshalJSON always fails, as a rule may hold a function. Store the
// format.Record that the puzzle came from, which has its rules as text.
func (Puzzle) MarshalJSON() ([]byte, error) {
	return nil, errors.New("a Puzzle cannot be marshalled, as its rules may hold functions: use a format.Record")
}
