package steps

import (
	"context"
	"errors"
	"fmt"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
	"satgrid/solutions"
)

// ErrPossible is what Why returns for a candidate that some solution has.
var ErrPossible = errors.New("a solution has that digit there")

// Why returns a path of one step: the smallest reason that it finds why a cell
// cannot hold a value, from the candidates that p's clues and pencil marks leave.
// If the cell can, the path has no step, and the error is [ErrPossible].
func Why(ctx context.Context, p *puzzle.Puzzle, c Candidate, opts Options) (Path, error) {
	known, err := solutions.Check(ctx, p, opts.quiet())
	if err != nil {
		return Path{}, err
	}
	if !p.Shape().Contains(c.Cell) {
		return Path{}, fmt.Errorf("%v is not on the board", c.Cell)
	}
	if c.Value < 1 || c.Value > p.Shape().MaxValue() {
		return Path{}, fmt.Errorf("the value is %d, but values go from 1 to %d", c.Value, p.Shape().MaxValue())
	}
	path := Path{Uniqueness: known}
	possible, err := isPossible(ctx, p, known, []Candidate{c}, opts)
	if err != nil {
		return path, err
	}
	if possible {
		return path, ErrPossible
	}

	finder := reason.NewFinder(p, known, opts.quiet())
	target := facts.Candidate{Cell: facts.Cell(p.Shape().Index(c.Cell)), Value: c.Value}
	step, err := finder.Why(ctx, target)
	if err != nil {
		return path, err
	}
	path.Steps = []Step{publish(finder.Position(), &step, opts)}
	return path, nil
}

// isPossible reports whether one solution of p has all of some candidates.
func isPossible(
	ctx context.Context, p *puzzle.Puzzle, known solutions.Uniqueness, wanted []Candidate, opts Options,
) (bool, error) {
	if known.Verdict == solutions.None {
		return false, nil
	}
	marks := p.Candidates()
	inKnownSolution := true
	for _, c := range wanted {
		i := p.Shape().Index(c.Cell)
		marks[i] = marks[i].Intersect(puzzle.SetOf(c.Value))
		inKnownSolution = inKnownSolution && known.Solution[i] == c.Value
	}
	if inKnownSolution || known.Verdict == solutions.Unique {
		return inKnownSolution, nil
	}

	narrowed, err := p.WithMarks(marks)
	if err != nil {
		return false, err
	}
	_, err = solutions.Any(ctx, narrowed, opts.quiet())
	if errors.Is(err, puzzle.ErrNoSolution) {
		return false, nil
	}
	return err == nil, err
}
