package cli

import (
	"os"
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) uniqueCommand() *cli.Command {
	return &cli.Command{
		Name:      "unique",
		Usage:     "say whether each puzzle has exactly one solution",
		ArgsUsage: puzzleArgs,
		Description: `Prints unique, multiple or none. Exits with 1 unless all are unique.

Examples:
   satgrid unique collection.csv
   satgrid unique --keep unique collection.csv > clean.csv
   satgrid unique --show 'https://www.f-puzzles.com/?load=N4Ig...'
   satgrid unique --proof proofs p.txt; drat-trim proofs/1.cnf proofs/1.drat
   satgrid unique --proof proofs --solver cadical p.txt`,
		Flags: slices.Concat(
			[]cli.Flag{
				keepFlag("unique", "multiple", "none", "timeout", "error"),
				switchFlag("show", "", "add the solution, or two that differ"),
				&cli.PathFlag{
					Name:  "proof",
					Usage: "write K.cnf and K.drat to `DIR` for the K-th puzzle, unless it is multiple",
				},
			},
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Unique, configureUnique),
	}
}

func configureUnique(c *cli.Context, settings *job.Settings) error {
	if !c.IsSet("proof") {
		return nil
	}
	settings.ProofDir = c.Path("proof")
	return os.MkdirAll(settings.ProofDir, 0o777)
}
