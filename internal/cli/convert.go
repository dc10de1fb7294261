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
cannot hold of a puzzle is an error. What it leaves out beside the puzzle, such as
a title or fog, gets a note.

Examples:
   satgrid convert --format line collection.opensudoku
   satgrid convert --format json --kind latin squares.txt
   satgrid convert --format link --solution --title "First light" draft.txt
   satgrid convert --format svg killer.txt > killer.svg`,
		Flags: slices.Concat(
			[]cli.Flag{switchFlag("solution", "", "keep the stated solution, or add the only one")},
			creditFlags(),
			bookletFlags(),
			batchFlags(render.Link, render.SVG, render.PDF),
			inputFlags(),
		),
		Action: s.askEach(job.Convert, configureConvert),
	}
}

func configureConvert(c *cli.Context, settings *job.Settings) error {
	settings.Solution = c.Bool("solution")
	if settings.Solution && render.Format(c.String("format")).IsPicture() {
		settings.Answers = true // which is how a picture has a solution
	}
	return nil
}
