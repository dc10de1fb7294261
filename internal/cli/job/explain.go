package job

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Fixing is the settings of Explain, for a puzzle that is not unique.
type Fixing struct {
	Fixes     bool     // list each single clue that leaves one solution
	FixKinds  []string // and each single rule line of these kinds
	RateFixes bool     // with the rating that each of those lines would give
}

// An Explanation is the library's, with all that the command adds to it.
type Explanation struct {
	explain.Explanation
	RuleNames      []string // of Conflict.Rules
	RedundantRules []int    // indexes into the record's Rules
	Fixes          []explain.Clue
	RuleFixes      []RuleFix
}

// A RuleFix is a rule line with which a puzzle has one solution.
type RuleFix struct {
	Line   string
	Rating generate.Rating // of the puzzle with it, if that was asked for
}

func (t *Task) explain(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	found, err := explain.Puzzle(ctx, p, opts)
	if err != nil {
		return err
	}
	e := &Explanation{Explanation: found}
	a.Status = Status(e.Verdict)
	a.Solution = e.Solution
	a.Explanation = e
	for _, i := range e.Conflict.Rules {
		e.RuleNames = append(e.RuleNames, p.ExtraRules()[i].Name)
	}
	if a.Status == OneSolution {
		e.RedundantRules, err = explain.RedundantRules(ctx, t.Record, e.Solution, opts)
		return err
	}
	if a.Status == Multiple && t.Settings.Fixes {
		e.Fixes, err = explain.Fixes(ctx, p, opts)
		if err != nil {
			return err
		}
	}
	if len(t.Settings.FixKinds) > 0 {
		e.RuleFixes, err = t.ruleFixes(ctx, opts)
	}
	return err
}

func (t *Task) ruleFixes(ctx context.Context, opts solving.Options) ([]RuleFix, error) {
	lines, err := explain.RuleFixes(ctx, t.Record, t.Settings.FixKinds, opts)
	if err != nil {
		return nil, err
	}
	fixes := make([]RuleFix, len(lines))
	for i, line := range lines {
		fixes[i].Line = line
		if t.Settings.RateFixes {
			fixes[i].Rating, err = rateWith(ctx, t.Record, line, opts)
			if err != nil {
				return nil, err
			}
		}
	}
	return fixes, nil
}

// rateWith rates a record with one more rule line, which must make it unique.
func rateWith(ctx context.Context, r format.Record, line string, opts solving.Options) (generate.Rating, error) {
	r.Rules = append(slices.Clip(r.Rules), format.Rule{Text: line})
	p, err := r.Puzzle(ctx)
	if err != nil {
		return generate.Rating{}, err
	}
	rating, err := generate.Rate(ctx, p, opts)
	if errors.Is(err, generate.ErrMultiple) || errors.Is(err, puzzle.ErrNoSolution) {
		// It is not wrapped, or it would pass for the verdict on the record itself.
		return generate.Rating{}, fmt.Errorf("internal error: %q leaves %v", line, err)
	}
	return rating, err
}
