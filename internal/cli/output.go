package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/render"
)

// formatFlag returns --format with the formats that every command has, and the extra ones.
func formatFlag(extra ...render.Format) cli.Flag {
	formats := names(render.Auto, render.Line, render.Grid, render.Pretty, render.JSON, render.CSV)
	formats = append(formats, names(extra...)...)
	return withChoices(formats, &cli.StringFlag{
		Name:  "format",
		Usage: "output `FORMAT`: " + commaList(formats),
		Value: "auto",
	})
}

// keepFlag returns --keep for a command with these results: its statuses as they are
// printed, and any levels.
func keepFlag(results ...string) cli.Flag {
	return withListOf(results, &cli.StringFlag{
		Name:  "keep",
		Usage: "print only the records with these `RESULTS`, as they were written: " + strings.Join(results, ","),
	})
}

// renderOptions returns what the flags and the terminal say of how answers look.
func (s *session) renderOptions(c *cli.Context) (render.Options, error) {
	opts := render.Options{
		Format: render.Format(c.String("format")),
		Colour: s.console.colour(),
		Show:   c.Bool("show"),
	}
	err := s.checkFormat(c, opts.Format)
	if err != nil {
		return render.Options{}, err
	}
	if opts.Format == render.PDF {
		opts.Booklet, err = s.bookletOptions(c)
		opts.Booklet.Answers = opts.Booklet.Answers || c.Bool("solution")
	} else {
		err = refuseBookletFlags(c)
	}
	if err != nil {
		return render.Options{}, err
	}
	opts.Keep, err = keptResults(c)
	return opts, err
}

// checkFormat says why the running command does not take a format, or returns nil.
func (s *session) checkFormat(c *cli.Context, f render.Format) error {
	if hasFormat(c.Command, f) {
		return nil
	}
	if !slices.Contains(render.Formats, f) {
		return fmt.Errorf("unknown format %q: want one of %s", f, commaList(formatsOf(c.Command)))
	}
	if c.Command.Name == "count" && f == render.SVG {
		return errors.New("a count cannot be drawn: --format svg is for puzzles and their solutions")
	}
	var others []string
	for _, command := range s.commands() {
		if hasFormat(command, f) {
			others = append(others, command.Name)
		}
	}
	slices.Sort(others)
	return fmt.Errorf("--format %s is only for %s", f, commaList(others))
}

func formatsOf(command *cli.Command) []string { return choicesOf(findFlag(command, "format")).words }

func hasFormat(command *cli.Command, f render.Format) bool {
	return slices.Contains(formatsOf(command), string(f))
}

// keptResults returns the results that --keep names, or nil without that flag.
func keptResults(c *cli.Context) ([]string, error) {
	if !c.IsSet("keep") {
		return nil, nil
	}
	known := choicesOf(findFlag(c.Command, "keep")).words
	kept := strings.Split(strings.ReplaceAll(c.String("keep"), " ", ""), ",")
	for _, result := range kept {
		if !slices.Contains(known, result) {
			return nil, fmt.Errorf("--keep wants some of %s, not %q", strings.Join(known, ","), result)
		}
	}
	return kept, nil
}
