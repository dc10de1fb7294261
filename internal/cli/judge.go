package cli

import (
	"errors"
	"time"

	"github.com/urfave/cli/v2"

	"satgrid/encode"
	"satgrid/format"
)

func (s *session) judgeCommand() *cli.Command {
	return &cli.Command{
		Name:      "judge",
		Usage:     "answer a contest problem, byte for byte",
		ArgsUsage: "PROBLEM [FILE]",
		Description: `Problems:
   uva989    cases of n, then an n²×n² Sudoku: the smallest solution, or NO SOLUTION
   sudoku9   81 numbers: the smallest solution, or "No solution exists"
   lanqiao   a 3x3 magic square: the only one that fits, or "Too Many"

Examples:
   satgrid judge uva989 < cases.in
   echo 0 7 2 0 5 0 0 3 0 | satgrid judge lanqiao`,
		Flags:  solvingFlags(),
		Action: s.judge,
	}
}

func (s *session) judge(c *cli.Context) error {
	problem, known := judgeProblems[c.Args().First()]
	if !known || c.NArg() > 2 {
		return usageError(c, errors.New("judge wants a problem (uva989, sudoku9 or lanqiao) and at most one file"))
	}
	settings, err := solvingSettings(c)
	if err != nil {
		return err
	}
	in, name, err := open(c.Args().Get(1))
	if err != nil {
		return err
	}
	defer in.Close()

	opts := settings.Options()
	start := time.Now()
	err = problem(c.Context, newJudgeInput(name, in), s.console, opts)
	if settings.Stats {
		s.printStats(*opts.Stats, start)
	}
	if err == nil {
		return nil
	}
	_, isBadInput := errors.AsType[*format.Error](err)
	if isBadInput || errors.Is(err, encode.ErrTooLarge) {
		return err
	}
	return undecided{err}
}
