package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/render"
	"satgrid/internal/glyphs"
	"satgrid/picture"
)

var (
	perPageChoices = []string{"1", "2", "4", "6"}
	paperChoices   = []string{"a4", "letter"}
)

// bookletFlags are the flags of every command that has --format pdf.
func bookletFlags() []cli.Flag {
	const category = "With --format pdf"
	return []cli.Flag{
		withChoices(perPageChoices, &cli.IntFlag{
			Name:        "per-page",
			Category:    category,
			Usage:       "`N` puzzles on a page: " + commaList(perPageChoices),
			DefaultText: "4, or 1 past 16x16",
		}),
		withChoices(paperChoices, &cli.StringFlag{
			Name:     "paper",
			Category: category,
			Usage:    "`SIZE` of the paper: " + commaList(paperChoices),
			Value:    "a4",
		}),
		switchFlag("answers", category, "add an answer key"),
	}
}

func (s *session) bookletOptions(c *cli.Context) (picture.BookletOptions, error) {
	opts := picture.BookletOptions{
		PerPage: c.Int("per-page"),
		Paper:   picture.Paper(strings.ToLower(c.String("paper"))),
		Answers: c.Bool("answers"),
		Title:   c.String("title"),
		Author:  c.String("author"),
	}
	if note := glyphs.Note(opts.Title + opts.Author); note != "" {
		s.console.notef("note: %s", note)
	}
	levels := max(len(listIn(c, "level")), 1)
	switch {
	case c.IsSet("per-page") && opts.PerPage == 0: // which the library would take for the default
		return opts, fmt.Errorf("--per-page wants one of %s", commaList(perPageChoices))
	case c.Int("count") > render.MaxBooklet/levels:
		return opts, fmt.Errorf("one booklet holds at most %d puzzles", render.MaxBooklet)
	case s.console.outIsTerminal:
		return opts, errors.New("a PDF is not for the terminal: add '> FILE.pdf'")
	default:
		return opts, opts.Validate()
	}
}

func refuseBookletFlags(c *cli.Context) error {
	for _, flag := range bookletFlags() {
		if c.IsSet(flagName(flag)) {
			return fmt.Errorf("--%s needs --format pdf", flagName(flag))
		}
	}
	return nil
}
