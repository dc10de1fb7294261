package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) solveCommand() *cli.Command {
	return &cli.Command{
		Name:      "solve",
		Usage:     "print the smallest solution of each puzzle",
		ArgsUsage: puzzleArgs,
		Description: `Prints the lexicographically smallest solution, row by row, or NO SOLUTION.

Examples:
   satgrid solve puzzles.txt
   echo 1...........2... | satgrid solve --format pretty
   satgrid solve --kind magic --any square.txt
   satgrid solve --format svg killer.txt > killer.svg`,
		Flags: slices.Concat(
			creditFlags(),
			bookletFlags(),
			[]cli.Flag{switchFlag("any", "", "print the first solution found, which can be much faster")},
			batchFlags(render.SVG, render.PDF),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Smallest, configureSolve),
	}
}

func configureSolve(c *cli.Context, settings *job.Settings) error {
	if c.Bool("any") {
		settings.Question = job.Any
	}
	return nil
}
