package cli

import (
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) minimizeCommand() *cli.Command {
	return &cli.Command{
		Name:      "minimize",
		Usage:     "remove clues from each puzzle until none can go",
		ArgsUsage: puzzleArgs,
		Description: `A puzzle that is not unique gives its verdict, and exit code 1.

Examples:
   satgrid minimize draft.txt
   satgrid minimize --drop-rules draft.txt
   satgrid minimize --symmetry rotate --seed 3 --format link draft.txt`,
		Flags: slices.Concat(
			[]cli.Flag{switchFlag("drop-rules", "", "then remove rule lines too, until none can go")},
			clueRemovalFlags(),
			creditFlags(),
			bookletFlags(),
			batchFlags(render.Link, render.SVG, render.PDF),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Minimize, s.configureMinimize),
	}
}

func (s *session) configureMinimize(c *cli.Context, settings *job.Settings) error {
	settings.DropRules = c.Bool("drop-rules")
	settings.Recipe.Symmetry = generate.Symmetry(c.String("symmetry"))
	if err := settings.Recipe.Validate(); err != nil {
		return err
	}
	settings.Recipe.Seed = s.seed(c)
	return nil
}
