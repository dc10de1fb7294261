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

// Apply returns p with one more rule for each line, in order. With a jigsaw
// line the result is a Latin square, since the regions replace the boxes, and
// "void" and "grids" change its shape too.
// An error is a *LineError, or that of ctx.
func Apply(ctx context.Context, p *puzzle.Puzzle, lines []string) (*puzzle.Puzzle, error) {
	if err := p.Shape().Validate(); err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return p, nil
	}
	shape, err := Board(p.Shape(), lines)
	if err != nil {
		return nil, err
	}
	parsed, err := parseOn(shape, lines)
	if err != nil {
		return nil, err
	}
	rules, err := newBoard(shape, parsed).compile(ctx, parsed)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(parsed, Line.ReplacesBoxes) && shape.Kind == puzzle.KindSudoku {
		shape.Kind = puzzle.KindLatin
		shape.Box = puzzle.Box{}
	}
	if shape != p.Shape() {
		p, err = reshaped(p, shape)
		if err != nil {
			return nil, &LineError{Index: max(slices.IndexFunc(parsed, Line.ShapesBoard), 0), Err: err}
		}
	}
	// Parse has already refused all that WithRules would.
	return p.WithRules(rules...)
}

// compile returns the rule that each line means.
func (b *board) compile(ctx context.Context, lines []Line) ([]puzzle.Rule, error) {
	rules := make([]puzzle.Rule, len(lines))
	mentions := 0
	for i, line := range lines {
		if err := deadline.Err(ctx); err != nil {
			return nil, err
		}
		rule, err := b.rule(line)
		if err != nil {
			return nil, &LineError{Index: i, Err: err}
		}
		mentions += countMentions(rule)
		if mentions > maxMentions {
			return nil, &LineError{Index: i, Err: errManyMentions}
		}
		rules[i] = rule
	}
	return rules, nil
}

// countMentions returns how often a rule's constraints name a cell. Each step of
// an automaton counts as one mention, and so does each entry of a gate's table.
func countMentions(rule puzzle.Rule) int {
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
	for _, automaton := range rule.Automata {
		for _, steps := range automaton.Steps {
			n += len(steps)
		}
	}
	for _, circuit := range rule.Circuits {
		n += len(circuit.Inputs)
		for _, gate := range circuit.Gates {
			n += len(gate.Table) * len(gate.Table[0])
		}
	}
	return n
}

// reshaped returns the puzzle of another shape that has p's clues, marks and extra rules.
func reshaped(p *puzzle.Puzzle, shape puzzle.Shape) (*puzzle.Puzzle, error) {
	q, err := puzzle.New(shape, p.Clues())
	if err != nil {
		return nil, err
	}
	if p.Marks() != nil {
		q, err = q.WithMarks(p.Marks())
		if err != nil {
			return nil, err
		}
	}
	return q.WithRules(p.ExtraRules()...)
}
