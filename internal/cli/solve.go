package cli

import (
	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
)

const puzzleArgs = "[FILE or LINK...]"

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
		Flags: searchFlags("solve", append(printFlags(), switchFlag("any", "", "print the first solution found, which can be much faster"))...),
		Action: func(c *cli.Context) error {
			return s.runBatch(c, func(settings *job.Settings) error {
				if settings.Question = job.Smallest; c.Bool("any") {
					settings.Question = job.Any
				}
				return nil
			})
		},
	}
}
