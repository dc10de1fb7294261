package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/presolve"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A Level names the least deduction that solves a puzzle.
type Level string

const (
	// Easy takes naked and hidden singles, and what each rule says by itself.
	Easy Level = "easy"
	// Medium also takes locked candidates, subsets or implied sums.
	Medium Level = "medium"
	// Hard also takes trying one value at a time, and following singles to a contradiction.
	Hard Level = "hard"
	// Extreme takes more.
	Extreme Level = "extreme"
)

// levels names each tier of deduction.
var levels = []Level{
	presolve.Singles: Easy,
	presolve.Subsets: Medium,
	presolve.Trials:  Hard,
	presolve.Beyond:  Extreme,
}

func (l Level) validate() error {
	if l != "" && !slices.Contains(levels, l) {
		return fmt.Errorf("unknown level %q: want easy, medium, hard or extreme", l)
	}
	return nil
}

// tier returns the strongest deduction that a puzzle of this level may need.
func (l Level) tier() presolve.Tier {
	if l == "" {
		return presolve.Beyond
	}
	return presolve.Tier(slices.Index(levels, l))
}

// A Rating says how hard a puzzle is for a person.
type Rating struct {
	Level Level
	// Score is in tenths: from 1 for Easy, 3 for Medium, 5 for Hard, and 8 to
	// 9.9 for Extreme.
	Score float64
}

// String returns the level and the score: "hard 6.2".
func (r Rating) String() string { return fmt.Sprintf("%s %.1f", r.Level, r.Score) }

// ErrMultiple is the error for a puzzle with more than one solution.
var ErrMultiple = errors.New("more than one solution")

// Rate rates a puzzle. Unless it has exactly one solution, the error is
// [ErrMultiple] or [puzzle.ErrNoSolution].
func Rate(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (Rating, error) {
	rules, err := search.Compile(p, opts)
	if err != nil {
		return Rating{}, err
	}
	g := presolve.Grade(p, rules.Layout(), p.Candidates(), presolve.Subsets)
	if !g.Solved {
		if err := mustBeUnique(ctx, p, opts); err != nil {
			return Rating{}, err
		}
		if err := g.GradeTrials(ctx); err != nil {
			return Rating{}, err
		}
	}
	return Rating{Level: levels[g.Tier], Score: g.Score()}, nil
}

func mustBeUnique(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) error {
	found, err := solutions.Check(ctx, p, opts)
	switch {
	case err != nil:
		return err
	case found.Verdict == solutions.None:
		return puzzle.ErrNoSolution
	case found.Verdict == solutions.Multiple:
		return ErrMultiple
	}
	return nil
}

// grade applies the tiers up to a bound to candidates that leave a solution.
func grade(
	ctx context.Context, rules *search.Rules, candidates []puzzle.Set, bound presolve.Tier,
) (presolve.Grader, error) {
	g := presolve.Grade(rules.Puzzle(), rules.Layout(), candidates, min(bound, presolve.Subsets))
	if g.Solved || bound < presolve.Trials {
		return g, deadline.Err(ctx)
	}
	err := g.GradeTrials(ctx)
	return g, err
}
