package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/render"
	"satgrid/picture"
)

// onlyFor names the commands that have a format, if not all do.
var onlyFor = map[render.Format][]string{
	render.Link: {"convert", "generate", "minimize"},
	render.PDF:  {"convert", "generate", "minimize", "solve"},
}

// refuseFormat says why a command does not take a format, or returns nil.
func refuseFormat(command string, f render.Format) error {
	if commands := onlyFor[f]; commands != nil && !slices.Contains(commands, command) {
		return fmt.Errorf("--format %s is only for %s", f, strings.Join(commands, ", "))
	}
	if command == "count" && f == render.SVG {
		return errors.New("a count cannot be drawn: --format svg is for puzzles and their solutions")
	}
	return nil
}

func formatsOf(command string) []string {
	return slices.DeleteFunc(slices.Clone(render.Formats), func(name string) bool { return refuseFormat(command, render.Format(name)) != nil })
}

func formatFlag(command string) cli.Flag {
	return &cli.StringFlag{Name: "format", Value: "auto", Usage: "output `FORMAT`: " + strings.Join(formatsOf(command), ", ")}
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
	if opts.Format = render.Format(c.String("format")); !slices.Contains(render.Formats, string(opts.Format)) {
		return opts, fmt.Errorf("unknown format %q: want one of %s", opts.Format, strings.Join(formatsOf(c.Command.Name), ", "))
	}
	if err := refuseFormat(c.Command.Name, opts.Format); err != nil {
		return opts, err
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
