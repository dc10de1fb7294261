package explain

import (
	"context"
	"fmt"
	"slices"

	"satgrid/format"
	"satgrid/internal/deadline"
	"satgrid/internal/rules"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// fewestBlocks keeps a block of rules a small share of them all. A puzzle that has
// lost many of its rules can be far harder to prove unique than the whole.
const fewestBlocks = 16

// RedundantRules returns the indexes of the rules without which, each alone, a
// record still has the given solution and no other. It takes a record because one
// rule line can change what another means, as a dot does for "nonconsecutive".
func RedundantRules(
	ctx context.Context, r format.Record, solution puzzle.Grid, opts solving.Options,
) (redundant []int, err error) {
	whole, err := r.Puzzle(ctx)
	if err != nil {
		return nil, err
	}
	if err := whole.Check(solution); err != nil {
		return nil, fmt.Errorf("not a solution: %w", err)
	}
	influential, err := rules.Influential(ctx, r.Shape, r.RuleLines())
	if err != nil {
		return nil, err
	}

	// A rule that does not influence others only takes solutions away. So if a block of such
	// rules can go, each of them can. Blocks grow while they can go, and shrink when not.
	longest := max(len(r.Rules)/fewestBlocks, 1)
	length := 1
	for from := 0; from < len(r.Rules); {
		to := endOfBlock(influential, from, length)
		canGo, err := isUniqueWithout(ctx, r, from, to, solution, opts)
		switch {
		case err != nil:
			return nil, err
		case canGo:
			for ; from < to; from++ {
				redundant = append(redundant, from)
			}
			length = min(2*length, longest)
		case to-from > 1:
			length = (to - from) / 2
		default:
			from++
			length = 1
		}
	}
	return redundant, nil
}

// endOfBlock returns where a block of at most length rules ends. An influential
// rule is a block by itself.
func endOfBlock(influential []bool, from, length int) int {
	to := min(from+length, len(influential))
	if i := slices.Index(influential[from:to], true); i >= 0 {
		return from + max(i, 1)
	}
	return to
}

// isUniqueWithout reports whether solution is the only one of r without r.Rules[from:to].
func isUniqueWithout(
	ctx context.Context, r format.Record, from, to int, solution puzzle.Grid, opts solving.Options,
) (bool, error) {
	r.Rules = slices.Concat(r.Rules[:from], r.Rules[to:])
	p, err := r.Puzzle(ctx)
	if deadline.Err(ctx) != nil {
		return false, ctx.Err()
	}
	if err != nil || p.Check(solution) != nil {
		return false, nil // the other rules rely on these
	}
	other, err := solutions.Other(ctx, p, solution, opts)
	return other == nil, err
}
