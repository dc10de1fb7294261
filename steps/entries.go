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

	// After the first error every question is answered with yes, so the loops run out.
	fit := func(some []Candidate) bool {
		if err != nil {
			return true
		}
		var possible bool
		possible, err = isPossible(ctx, p, known, some, opts)
		return possible
	}
	review := Review{Uniqueness: known}
	if known.Verdict != solutions.None && !fit(all) {
		for _, c := range mistakesAmong(all, fit) {
			review.Mistakes = append(review.Mistakes, c.Cell)
		}
	}
	if err != nil {
		return Review{}, err
	}
	return review, nil
}

// mistakesAmong returns the entries that do not fit alone, or else a few that do not fit together.
func mistakesAmong(entries []Candidate, fit func([]Candidate) bool) []Candidate {
	wrong := slices.DeleteFunc(slices.Clone(entries), func(c Candidate) bool { return fit([]Candidate{c}) })
	if len(wrong) > 0 {
		return wrong
	}
	for i := len(entries) - 1; i >= 0; i-- {
		if rest := slices.Concat(entries[:i], entries[i+1:]); !fit(rest) {
			entries = rest
		}
	}
	return entries
}
