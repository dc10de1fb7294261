package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
	"satgrid/internal/sites"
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
   satgrid explain --fixes --with kropki,killer draft.txt
   satgrid explain --format svg draft.txt > draft.svg`,
		Flags: slices.Concat(
			fixFlags(),
			batchFlags(render.SVG),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Explain, configureExplain),
	}
}

func fixFlags() []cli.Flag {
	kinds := sites.Kinds()
	with := withListOf(kinds, &cli.StringFlag{
		Name:  "with",
		Usage: "with --fixes, also list every single line of these `RULES` that does: " + strings.Join(kinds, ","),
	})
	return []cli.Flag{switchFlag("fixes", "", "with several solutions, list every single clue that leaves one"), with}
}

func configureExplain(c *cli.Context, settings *job.Settings) error {
	settings.Fixes = c.Bool("fixes")
	if !c.IsSet("with") {
		return nil
	}
	if !settings.Fixes {
		return errors.New("--with names the rules that --fixes may add, so it needs --fixes")
	}
	settings.FixKinds = listIn(c, "with")
	if len(settings.FixKinds) == 0 {
		return errors.New("--with wants some of " + strings.Join(sites.Kinds(), ","))
	}
	settings.RateFixes = render.Format(c.String("format")) != render.JSON // which has only the lines
	return sites.CheckKinds(settings.FixKinds)
}
