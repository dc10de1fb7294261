package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) convertCommand() *cli.Command {
	return &cli.Command{
		Name:      "convert",
		Usage:     "print each puzzle, unsolved, in another format",
		ArgsUsage: puzzleArgs,
		Description: `All but pictures read back as the same puzzle, without flags. What a format
cannot hold is an error.

Examples:
   satgrid convert --format line collection.opensudoku
   satgrid convert --format json --kind latin squares.txt
   satgrid convert --format svg killer.txt > killer.svg`,
		Flags: slices.Concat(
			creditFlags(),
			bookletFlags(),
			batchFlags(render.Link, render.SVG, render.PDF),
			inputFlags(),
		),
		Action: s.askEach(job.Convert, noOwnSettings),
	}
}
