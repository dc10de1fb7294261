// Package judge answers three programming-contest problems, byte for byte.
package judge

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

// A Problem reads its input and writes its answers. Bad input is a *format.Error.
type Problem func(ctx context.Context, in *Input, out io.Writer, opts solving.Options) error

// Problems holds each problem by its name.
var Problems = map[string]Problem{"uva989": uva989, "sudoku9": sudoku9, "lanqiao": lanqiao}

// maxBoxSide gives the largest grid, 144x144.
const maxBoxSide = 12

func uva989(ctx context.Context, in *Input, out io.Writer, opts solving.Options) error {
	for separator := ""; ; separator = "\n" {
		n, err := in.number()
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
			return err
		case n < 1 || n > maxBoxSide:
			return in.errorf("n is %d, outside the limit of 1 to %d", n, maxBoxSide)
		}
		p, err := in.puzzle(puzzle.Sudoku(n * n))
		if err != nil {
			return err
		}
		grid, err := lexmin.Solve(ctx, p, opts)
		answer := grid.String()
		if errors.Is(err, puzzle.ErrNoSolution) {
			answer = "NO SOLUTION"
		} else if err != nil {
			return err
		}
		if _, err := fmt.Fprintln(out, separator+answer); err != nil {
			return err
		}
	}
}

func sudoku9(ctx context.Context, in *Input, out io.Writer, opts solving.Options) error {
	return single(in, out, puzzle.Sudoku(9), func(p *puzzle.Puzzle) (string, error) {
		grid, err := lexmin.Solve(ctx, p, opts)
		if errors.Is(err, puzzle.ErrNoSolution) {
			return "No solution exists", nil
		}
		return " " + strings.NewReplacer(" ", "  ", "\n", " \n ").Replace(grid.String()) + " ", err
	})
}

func lanqiao(ctx context.Context, in *Input, out io.Writer, opts solving.Options) error {
	return single(in, out, puzzle.Magic(3), func(p *puzzle.Puzzle) (string, error) {
		switch found, err := solutions.Check(ctx, p, opts); found.Verdict {
		case solutions.Unique:
			return found.Solution.String(), err
		case solutions.Multiple:
			return "Too Many", err
		default:
			return "NO SOLUTION", err
		}
	})
}

// single serves a problem that has one case.
func single(in *Input, out io.Writer, shape puzzle.Shape, solve func(*puzzle.Puzzle) (string, error)) error {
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
