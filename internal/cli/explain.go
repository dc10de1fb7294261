package cli

import (
	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
)

func (s *session) explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "say why a puzzle fails, or which clues and rules it does not need",
		ArgsUsage: puzzleArgs,
		Description: `No solution: clues and rules that cannot hold together, and likely typing mistakes.
Several: the values that each cell can take, and clues that would make it unique.
One: the clues and rules that could be removed.

Examples:
   satgrid explain draft.txt
   satgrid explain --format svg draft.txt > draft.svg`,
		Flags: searchFlags("explain", switchFlag("fixes", "", "with several solutions, list every single clue that leaves one")),
		Action: func(c *cli.Context) error {
			return s.runBatch(c, func(settings *job.Settings) error {
				settings.Question, settings.Fixes = job.Explain, c.Bool("fixes")
				return nil
			})
		},
	}
}
