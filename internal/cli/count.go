package cli

import (
	"errors"
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) countCommand() *cli.Command {
	return &cli.Command{
		Name:      "count",
		Usage:     "count the solutions of each puzzle",
		ArgsUsage: puzzleArgs,
		Description: `Prints the number of solutions. A "+" after it means that the limit or the
time-out stopped the count.

Examples:
   echo ................ | satgrid count
   satgrid count --limit 0 --timeout 1m draft.txt
   satgrid count --list --format line draft.txt`,
		Flags: slices.Concat(
			[]cli.Flag{
				&cli.IntFlag{Name: "limit", Usage: "stop after `N` solutions; 0 for no limit", Value: 10000},
				switchFlag("list", "", "print each solution as it is found, before the count"),
			},
			batchFlags(),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Count, configureCount),
	}
}

func configureCount(c *cli.Context, settings *job.Settings) error {
	settings.Limit = c.Int("limit")
	settings.List = c.Bool("list")
	if settings.Limit < 0 {
		return errors.New("--limit cannot be negative")
	}
	if settings.List && render.Format(c.String("format")) == render.CSV {
		return errors.New("--list has no place in a table: use --format line or json")
	}
	return nil
}
