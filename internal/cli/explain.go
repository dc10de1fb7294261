package cli

import (
	"github.com/urfave/cli/v2"

	"satgrid/internal/job"
)

func (s *session) explainCommand() *cli.Command {
	return &cli.Command{
		Name:      "explain",
		Usage:     "say why a puzzle fails, or which clues it does not need",
		ArgsUsage: puzzleArgs,
		Description: `No solution: clues and rules that cannot hold together, and likely typing mistakes.
Several: the values that each cell can take, and clues that would make it unique.
One: the clues that could be removed.

Examples:
   satgrid explain draft.txt
   satgrid explain --format svg draft.txt > draft.svg`,
		Flags:  searchFlags(),
		Action: s.asking(job.Explain),
	}
}
