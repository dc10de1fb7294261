package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) canonCommand() *cli.Command {
	return &cli.Command{
		Name:      "canon",
		Usage:     "print the form that a classic Sudoku shares with all its disguises",
		ArgsUsage: puzzleArgs,
		Description: `A disguise renames the digits, moves rows and columns within their bands and stacks,
moves those, and may turn the grid over its diagonal. The canonical form is the
smallest of them, as a line with blanks first. It is for classic Sudoku up to 9x9.

A record is a repeat if it is an earlier one in disguise, and otherwise a first.

Examples:
   satgrid canon puzzles.txt
   satgrid canon --keep first collection.csv > distinct.csv
   satgrid canon --keep repeat --format json train.txt test.txt`,
		Flags: slices.Concat(
			[]cli.Flag{keepFlag(render.First, render.Repeat, "timeout", "error")},
			batchFlags(render.SVG),
			inputFlags(),
		),
		Action: s.askEach(job.Canon, configureCanon),
	}
}

func configureCanon(c *cli.Context, settings *job.Settings) error {
	settings.Copied = c.IsSet("keep") && render.Format(c.String("format")) == render.Auto
	return nil
}
