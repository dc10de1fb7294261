// Package rules turns the rules of variant Sudoku, written one a line,
// into the parts of package puzzle's rules. Every variant is one
// entry of the table in table.go.
package rules

import (
	"context"
	"fmt"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/puzzle"
)

// maxMentions bounds memory, since a short line can relate every cell to its
// neighbours. All the whole-grid rules at once on the largest grid fit in it.
const maxMentions = 4_000_000

var errManyMentions = fmt.Errorf("the rules are past the limit of %d mentions of a cell", maxMentions)

// A LineError is a fault in one rule line.
type LineError struct {
	Index int // into the lines given
	Err   error
}

// Error leaves out Index, since only the caller knows where its lines came from.
func (e *LineError) Error() string { return e.Err.Error() }

func (e *LineError) Unwrap() error { return e.Err }

// Apply returns p with one more rule for each line, in order. With a jigsaw
// line the result is a Latin square, since the regions replace the boxes.
// An error is a *LineError, or that of ctx.
func Apply(ctx context.Context, p *puzzle.Puzzle, lines []string) (*puzzle.Puzzle, error) {
	if len(lines) == 0 {
		return p, nil
	}
	parsed, err := Parse(p.Shape(), lines)
	if err != nil {
		return nil, err
	}
	b := newBoard(p.Shape(), parsed)
	rules := make([]puzzle.Rule, len(parsed))
	total := 0
	for i, line := range parsed {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		rules[i] = b.rule(line)
		rules[i].Name = line.Name
		if b.transitions > maxTransitions {
			b.refuse(errTooLarge)
		}
		if b.err != nil {
			return nil, &LineError{i, fmt.Errorf("%s: %w", line.Word, b.err)}
		}
		if total += mentions(rules[i]); total > maxMentions {
			return nil, &LineError{i, errManyMentions}
		}
	}
	if i := slices.IndexFunc(parsed, Line.ReplacesBoxes); i >= 0 {
		if p, err = withoutBoxes(p); err != nil {
			return nil, &LineError{i, err}
		}
	}
	return p.WithRules(rules...) // Parse has refused all that this would
}

func mentions(rule puzzle.Rule) int {
	n := 0
	for _, cells := range rule.Distinct {
		n += len(cells)
	}
	for _, sum := range rule.Sums {
		n += len(sum.Terms)
	}
	for _, pairs := range rule.Pairs {
		n += 2 * len(pairs.Cells)
	}
	for _, a := range rule.Automata {
		for _, steps := range a.Steps {
			n += len(steps)
		}
	}
	return n
}

func withoutBoxes(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	latin, err := puzzle.New(puzzle.Latin(p.Shape().Size), p.Clues())
	if err == nil && p.Marks() != nil {
		latin, err = latin.WithMarks(p.Marks())
	}
	if err != nil {
		return nil, err
	}
	return latin.WithRules(p.ExtraRules()...)
}
