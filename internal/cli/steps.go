package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) stepsCommand() *cli.Command {
	return &cli.Command{
		Name:      "steps",
		Usage:     "show how to solve each puzzle by logic",
		ArgsUsage: puzzleArgs,
		Description: `Prints the steps, the easiest first, and then the verdict and a grade. With several
solutions it goes as far as logic can, and with none it ends at the contradiction.
Exits with 1 unless all are unique.

Examples:
   satgrid steps puzzle.txt
   satgrid steps --format html killer.txt > killer.html
   satgrid steps --format csv collection.csv > graded.csv`,
		Flags:  slices.Concat(batchFlags(render.HTML), inputFlags(), solvingFlags()),
		Action: s.askEach(job.Steps, noOwnSettings),
	}
}
