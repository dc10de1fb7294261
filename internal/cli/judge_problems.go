package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A judgeProblem reads the input of a programming-contest problem, and writes the answers
// byte for byte as the contest wants them. Bad input is a *format.Error.
type judgeProblem func(ctx context.Context, in *judgeInput, out io.Writer, opts solving.Options) error

// judgeProblems holds each problem by its name.
var judgeProblems = map[string]judgeProblem{
	"uva989":  uva989,
	"sudoku9": sudoku9,
	"lanqiao": lanqiao,
}

// maxBoxSide gives the largest grid, 144x144.
const maxBoxSide = 12

// uva989 answers any number of cases, each the side of a box and then a Sudoku, with the
// smallest solution. A blank line stands between two answers.
func uva989(ctx context.Context, in *judgeInput, out io.Writer, opts solving.Options) error {
	separator := ""
	for {
		side, err := in.number()
		if err == io.EOF {
			return nil
		}
		if err != nil {
			return err
		}
		if side < 1 || side > maxBoxSide {
			return in.errorf("n is %d, outside the limit of 1 to %d", side, maxBoxSide)
		}
		p, err := in.puzzle(puzzle.Sudoku(side * side))
		if err != nil {
			return err
		}
		answer, err := uva989Answer(ctx, p, opts)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, separator+answer); err != nil {
			return err
		}
		separator = "\n"
	}
}

func uva989Answer(ctx context.Context, p *puzzle.Puzzle, opts solving.Options) (string, error) {
	grid, err := lexmin.Solve(ctx, p, opts)
	if errors.Is(err, puzzle.ErrNoSolution) {
		return "NO SOLUTION", nil
	}
	if err != nil {
		return "", err
	}
	return grid.String(), nil
}

// sudoku9 answers one 9x9 Sudoku with its smallest solution.
func sudoku9(ctx context.Context, in *judgeInput, out io.Writer, opts solving.Options) error {
	return answerOnlyCase(in, out, puzzle.Sudoku(9), func(p *puzzle.Puzzle) (string, error) {
		grid, err := lexmin.Solve(ctx, p, opts)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return "No solution exists", nil
		}
		if err != nil {
			return "", err
		}
		// The problem wants a space on both sides of every digit.
		spaced := strings.NewReplacer(" ", "  ", "\n", " \n ").Replace(grid.String())
		return " " + spaced + " ", nil
	})
}

// lanqiao answers one 3x3 magic square with its solution, if it has exactly one.
func lanqiao(ctx context.Context, in *judgeInput, out io.Writer, opts solving.Options) error {
	return answerOnlyCase(in, out, puzzle.Magic(3), func(p *puzzle.Puzzle) (string, error) {
		found, err := solutions.Check(ctx, p, opts)
		if err != nil {
			return "", err
		}
		switch found.Verdict {
		case solutions.Unique:
			return found.Solution.String(), nil
		case solutions.Multiple:
			return "Too Many", nil
		default:
			return "NO SOLUTION", nil
		}
	})
}

// answerOnlyCase reads one puzzle, prints what solve says of it, and then refuses any further input.
func answerOnlyCase(
	in *judgeInput, out io.Writer, shape puzzle.Shape, solve func(*puzzle.Puzzle) (string, error),
) error {
	p, err := in.puzzle(shape)
	if err != nil {
		return err
	}
	answer, err := solve(p)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintln(out, answer); err != nil {
		return err
	}
	if _, err := in.number(); err != io.EOF {
		return in.errorf("the input goes on after its %d numbers", len(p.Clues()))
	}
	return nil
}
