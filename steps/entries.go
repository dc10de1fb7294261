package steps

import (
	"context"
	"slices"

	"satgrid/puzzle"
	"satgrid/solutions"
)

// A Review is the verdict on a puzzle, and what is wrong with a player's entries.
type Review struct {
	solutions.Uniqueness
	// Mistakes are the cells, in reading order, whose entries are in no solution. Where
	// there are several solutions, each entry may be in one, but not all in the same.
	// It then has some that cannot all be right, of which none can go.
	Mistakes []puzzle.Cell
}

// CheckEntries reviews a player's entries, which are a grid with blanks and need not
// repeat the clues. If p has no solution, that is no mistake of theirs.
func CheckEntries(ctx context.Context, p *puzzle.Puzzle, entries puzzle.Grid, opts Options) (Review, error) {
	if _, err := p.WithClues(entries); err != nil {
		return Review{}, err
	}
	known, err := solutions.Check(ctx, p, opts.quiet())
	if err != nil {
		return Review{}, err
	}
	var all []Candidate
	for i, v := range entries {
		if v != puzzle.Blank {
			all = append(all, Candidate{Cell: p.Shape().Cell(i), Value: v})
		}
	}

	review := Review{Uniqueness: known}
	if known.Verdict == solutions.None {
		return review, nil
	}
	fit := func(some []Candidate) (bool, error) { return isPossible(ctx, p, known, some, opts) }
	mistakes, err := mistakesAmong(all, fit)
	if err != nil {
		return Review{}, err
	}
	for _, c := range mistakes {
		review.Mistakes = append(review.Mistakes, c.Cell)
	}
	return review, nil
}

// A fitFunc reports whether one solution has all of some entries.
type fitFunc func([]Candidate) (bool, error)

// mistakesAmong returns the entries that do not fit alone, or else a few that do
// not fit together. It returns none if they all fit.
func mistakesAmong(entries []Candidate, fit fitFunc) ([]Candidate, error) {
	allFit, err := fit(entries)
	if allFit || err != nil {
		return nil, err
	}
	var wrong []Candidate
	for _, c := range entries {
		fits, err := fit([]Candidate{c})
		if err != nil {
			return nil, err
		}
		if !fits {
			wrong = append(wrong, c)
		}
	}
	if len(wrong) > 0 {
		return wrong, nil
	}
	return shrinkConflict(entries, fit)
}

// shrinkConflict takes entries that do not fit together, and drops each without which they still do not.
func shrinkConflict(entries []Candidate, fit fitFunc) ([]Candidate, error) {
	for i := len(entries) - 1; i >= 0; i-- {
		rest := slices.Concat(entries[:i], entries[i+1:])
		fits, err := fit(rest)
		if err != nil {
			return nil, err
		}
		if !fits {
			entries = rest
		}
	}
	return entries, nil
}
