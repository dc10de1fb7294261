package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

// creditFlags are the flags of every command that writes puzzles or a booklet.
func creditFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "title", Usage: "`TEXT` to head a booklet, or else the title of each puzzle written"},
		&cli.StringFlag{Name: "author", Usage: "`NAME` of the author of a booklet, or else of each puzzle written"},
	}
}

// configureCredits copies creditFlags into the settings, unless they are a booklet's.
func configureCredits(c *cli.Context, f render.Format, settings *job.Settings) error {
	if f == render.PDF {
		return nil
	}
	writesPuzzles := settings.Question.GivesPuzzle() || f.IsPicture()
	for _, flag := range creditFlags() {
		if c.IsSet(flagName(flag)) && !writesPuzzles {
			return fmt.Errorf("--%s needs --format svg or pdf, as no other shows the puzzle", flagName(flag))
		}
	}
	settings.Title = strings.TrimSpace(c.String("title"))
	settings.Author = strings.TrimSpace(c.String("author"))
	return nil
}
