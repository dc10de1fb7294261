package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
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
		Flags: slices.Concat(
			[]cli.Flag{switchFlag("fixes", "", "with several solutions, list every single clue that leaves one")},
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Explain, configureExplain),
	}
}

func configureExplain(c *cli.Context, settings *job.Settings) error {
	settings.Fixes = c.Bool("fixes")
	return nil
}
