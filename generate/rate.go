package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/rating"
	"satgrid/internal/search"
	"satgrid/puzzle"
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

var levels = []Level{rating.Singles: Easy, rating.Subsets: Medium, rating.Trials: Hard, rating.Beyond: Extreme}

func (l Level) validate() error {
	if l != "" && !slices.Contains(levels, l) {
		return fmt.Errorf("unknown level %q: want easy, medium, hard or extreme", l)
	}
	return nil
}

// tier returns the strongest deduction that a puzzle of this level may need.
func (l Level) tier() rating.Tier {
	if l == "" {
		return rating.Beyond
	}
	return rating.Tier(slices.Index(levels, l))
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
	rules := search.Compile(p, opts, search.Usual)
	a := rating.Start(p, rules.Layout(), p.Candidates(), rating.Subsets)
	if !a.Solved {
		if err := mustBeUnique(ctx, rules); err != nil {
			return Rating{}, err
		}
		if err := a.Try(ctx); err != nil {
			return Rating{}, err
		}
	}
	return Rating{levels[a.Tier], a.Score()}, nil
}

func mustBeUnique(ctx context.Context, rules *search.Rules) error {
	switch first, second, err := rules.Open().FindTwo(ctx); {
	case err != nil:
		return err
	case first == nil:
		return puzzle.ErrNoSolution
	case second != nil:
		return ErrMultiple
	}
	return nil
}

// ascend applies the tiers up to a bound to candidates that leave a solution.
func ascend(ctx context.Context, rules *search.Rules, candidates []puzzle.Set, bound rating.Tier) (rating.Ascent, error) {
	a := rating.Start(rules.Puzzle(), rules.Layout(), candidates, min(bound, rating.Subsets))
	if a.Solved || bound < rating.Trials {
		return a, deadline.Err(ctx)
	}
	err := a.Try(ctx)
	return a, err
}

// tierOf returns the tier that solves a puzzle, or Beyond if it is past the bound.
func tierOf(ctx context.Context, rules *search.Rules, candidates []puzzle.Set, bound rating.Tier) (rating.Tier, error) {
	a, err := ascend(ctx, rules, candidates, bound)
	if !a.Solved {
		return rating.Beyond, err
	}
	return a.Tier, err
}
