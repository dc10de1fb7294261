package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/render"
	"satgrid/picture"
)

// onlyFor names the commands that have a format, if not all do.
var onlyFor = map[render.Format][]string{
	render.Link: {"convert", "generate", "minimize"},
	render.PDF:  {"convert", "generate", "minimize", "solve"},
}

func printFlags() []cli.Flag {
	const category = "With --format pdf"
	return []cli.Flag{
		&cli.IntFlag{Name: "per-page", Category: category, Value: 4, Usage: "`N` puzzles on a page: " + oneOf("per-page")},
		&cli.StringFlag{Name: "paper", Category: category, Value: "a4", Usage: "`SIZE` of the paper: " + oneOf("paper")},
		switchFlag("answers", category, "add an answer key"),
	}
}

func (s *session) renderOptions(c *cli.Context) (opts render.Options, err error) {
	opts.Colour, opts.Show = s.console.colour(), c.Bool("show")
	if opts.Format, err = render.ParseFormat(c.String("format")); err != nil {
		return opts, err
	}
	if commands := onlyFor[opts.Format]; commands != nil && !slices.Contains(commands, c.Command.Name) {
		return opts, fmt.Errorf("--format %s is only for %s", opts.Format, strings.Join(commands, ", "))
	}
	for _, flag := range printFlags() {
		if name := flag.Names()[0]; c.IsSet(name) && opts.Format != render.PDF {
			return opts, fmt.Errorf("--%s needs --format pdf", name)
		}
	}
	if opts.Format == render.PDF {
		opts.Booklet, err = s.bookletOptions(c)
	} else {
		opts.Keep, err = keptResults(c)
	}
	return opts, err
}

func (s *session) bookletOptions(c *cli.Context) (picture.BookletOptions, error) {
	opts := picture.BookletOptions{PerPage: c.Int("per-page"), Paper: picture.Paper(strings.ToLower(c.String("paper"))), Answers: c.Bool("answers")}
	switch {
	case opts.PerPage == 0:
		return opts, fmt.Errorf("--per-page wants one of %s", oneOf("per-page"))
	case c.Int("count") > render.MaxBooklet:
		return opts, fmt.Errorf("one booklet holds at most %d puzzles", render.MaxBooklet)
	case s.console.outIsTerminal:
		return opts, errors.New("a PDF is not for the terminal: add '> FILE.pdf'")
	}
	return opts, opts.Validate()
}
