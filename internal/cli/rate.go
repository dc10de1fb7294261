package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) rateCommand() *cli.Command {
	return &cli.Command{
		Name:      "rate",
		Usage:     "say how hard each puzzle is",
		ArgsUsage: puzzleArgs,
		Description: `Prints a level and a score, such as "hard 6.2", or else multiple or none.

   easy     1.0 to 2.9  singles, and what each rule says by itself
   medium   3.0 to 4.9  also locked candidates, subsets and implied sums
   hard     5.0 to 7.9  also trying one value at a time
   extreme  8.0 to 9.9  more

Examples:
   satgrid rate puzzles.txt
   satgrid rate --keep hard,extreme puzzles.csv > hard.csv`,
		Flags: slices.Concat(
			[]cli.Flag{keepFlag("easy", "medium", "hard", "extreme", "unique", "multiple", "none", "timeout", "error")},
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Rate, noOwnSettings),
	}
}
