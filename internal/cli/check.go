package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "test the solution that each puzzle states",
		ArgsUsage: puzzleArgs,
		Description: `Prints ok if it is the only solution, multiple if it is one of several, wrong if
it breaks a clue or a rule, and error if none is stated. A solution stands in a
table's column, beside its puzzle, in JSON or a link, or under the title Solution.

Examples:
   satgrid check --format csv puzzles.csv > report.csv
   satgrid check --keep wrong,multiple,error puzzles.csv
   satgrid check --keep ok puzzles.csv > clean.csv`,
		Flags: slices.Concat(
			[]cli.Flag{keepFlag("ok", "multiple", "wrong", "timeout", "error")},
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Check, noOwnSettings),
	}
}
