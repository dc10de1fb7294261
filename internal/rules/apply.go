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
// line the result is a Latin square, since the regions replace the boxes.
// An error is a *LineError, or that of ctx.
func Apply(ctx context.Context, p *puzzle.Puzzle, lines []string) (*puzzle.Puzzle, error) {
	if err := p.Shape().Validate(); err != nil {
		return nil, err
	}
	if len(lines) == 0 {
		return p, nil
	}
	parsed, err := Parse(p.Shape(), lines)
	if err != nil {
		return nil, err
	}
	rules, err := compile(ctx, p.Shape(), parsed)
	if err != nil {
		return nil, err
	}
	if jigsaw := slices.IndexFunc(parsed, Line.ReplacesBoxes); jigsaw >= 0 {
		p, err = withoutBoxes(p)
		if err != nil {
			return nil, &LineError{Index: jigsaw, Err: err}
		}
	}
	// Parse has already refused all that WithRules would.
	return p.WithRules(rules...)
}

// compile returns the rule that each line means.
func compile(ctx context.Context, shape puzzle.Shape, lines []Line) ([]puzzle.Rule, error) {
	b := newBoard(shape, lines)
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
// an automaton counts as one mention.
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
	return n
}

// withoutBoxes returns the Latin square that has p's clues, marks and extra rules.
func withoutBoxes(p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	latin, err := puzzle.New(puzzle.Latin(p.Shape().Size), p.Clues())
	if err != nil {
		return nil, err
	}
	if p.Marks() != nil {
		latin, err = latin.WithMarks(p.Marks())
		if err != nil {
			return nil, err
		}
	}
	return latin.WithRules(p.ExtraRules()...)
}
