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
time-out stopped the count. Where there are too many to count, --estimate says
about how many, with a range that holds the true number 95 times in 100.

Examples:
   echo ................ | satgrid count
   satgrid count --limit 0 --timeout 1m draft.txt
   satgrid count --list --format line draft.txt
   satgrid count --estimate draft.txt`,
		Flags: slices.Concat(
			[]cli.Flag{
				&cli.IntFlag{Name: "limit", Usage: "stop after `N` solutions; 0 for no limit", Value: 10000},
				switchFlag("list", "", "print each solution as it is found, before the count"),
				switchFlag("estimate", "", "estimate the number from random tries, with a 95% range"),
				&cli.Uint64Flag{Name: "seed", Usage: "the same `N` gives the same estimate", Value: 1},
			},
			batchFlags(),
			inputFlags(),
			solvingFlags(),
		),
		Action: s.askEach(job.Count, configureCount),
	}
}

func configureCount(c *cli.Context, settings *job.Settings) error {
	if c.Bool("estimate") {
		return configureEstimate(c, settings)
	}
	if c.IsSet("seed") {
		return errors.New("--seed is for --estimate: an exact count needs none")
	}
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

func configureEstimate(c *cli.Context, settings *job.Settings) error {
	if c.IsSet("limit") || c.Bool("list") {
		return errors.New("--estimate does not go through the solutions, so it takes neither --limit nor --list")
	}
	settings.Question = job.Estimate
	settings.Seed = c.Uint64("seed")
	return nil
}
