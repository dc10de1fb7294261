package cli

import (
	"errors"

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
		Flags: searchFlags("count",
			&cli.IntFlag{Name: "limit", Value: 10000, Usage: "stop after `N` solutions; 0 for no limit"},
			switchFlag("list", "", "print each solution as it is found, before the count"),
		),
		Action: func(c *cli.Context) error {
			return s.runBatch(c, func(settings *job.Settings) error {
				settings.Question, settings.Limit, settings.List = job.Count, c.Int("limit"), c.Bool("list")
				switch {
				case settings.Limit < 0:
					return errors.New("--limit cannot be negative")
				case render.Format(c.String("format")) == render.CSV && settings.List:
					return errors.New("--list has no place in a table: use --format line or json")
				}
				return nil
			})
		},
	}
}
