package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

func (s *session) generateCommand() *cli.Command {
	return &cli.Command{
		Name:  "generate",
		Usage: "make new puzzles, each with one solution and no clue to spare",
		Description: `Examples:
   satgrid generate --count 10 --level hard --symmetry rotate
   satgrid generate --with killer --format link
   satgrid generate --size 6 --rules house-rules.txt --seed 7
   satgrid generate --count 20 --level medium --format pdf --answers > book.pdf`,
		Flags: slices.Concat(
			recipeFlags(),
			clueRemovalFlags(),
			creditFlags(),
			bookletFlags(),
			batchFlags(render.Link, render.SVG, render.PDF),
			solvingFlags(),
		),
		Action: s.generate,
	}
}

// recipeFlags are generate's own flags, which say what to make.
func recipeFlags() []cli.Flag {
	levels := names(generate.Easy, generate.Medium, generate.Hard, generate.Extreme)
	drawable := generate.Drawable()
	return []cli.Flag{
		&cli.IntFlag{Name: "count", Usage: "make `N` puzzles", Value: 1},
		&cli.IntFlag{
			Name:        "size",
			Usage:       "`N` cells on a side",
			Value:       9,
			DefaultText: "9, or 4 for magic, or as --box or --rules has it",
		},
		kindFlag("", "sudoku"),
		boxFlag(""),
		withChoices(levels, &cli.StringFlag{
			Name:        "level",
			Usage:       "`LEVEL` as 'satgrid rate' gives it: " + commaList(levels),
			DefaultText: "any",
		}),
		&cli.PathFlag{Name: "rules", Usage: "keep the rules in `FILE`, which has rule lines, a puzzle or a link"},
		switchFlag("strict", "", "make a note on the file of --rules an error"),
		withChoices(drawable, &cli.StringFlag{
			Name:  "with",
			Usage: "draw these `RULES` at random: " + strings.Join(drawable, ","),
		}),
	}
}

// clueRemovalFlags are the flags that generate and minimize share.
func clueRemovalFlags() []cli.Flag {
	symmetries := names(generate.NoSymmetry, generate.Rotate, generate.Quarter, generate.Mirror, generate.Diagonal)
	return []cli.Flag{
		&cli.Uint64Flag{
			Name:        "seed",
			Usage:       "the same `N` gives the same puzzles",
			DefaultText: "drawn, and shown on standard error",
		},
		withChoices(symmetries, &cli.StringFlag{
			Name:  "symmetry",
			Usage: "`SYMMETRY` of the clues' places: " + commaList(symmetries),
			Value: "none",
		}),
	}
}

func (s *session) generate(c *cli.Context) error {
	if c.Args().Present() {
		err := fmt.Errorf("generate reads no puzzles; for the rules of one, use --rules %s", c.Args().First())
		return usageError(c, err)
	}
	count := c.Int("count")
	if count < 1 {
		return errors.New("--count wants a number from 1 up")
	}
	return s.ask(c, placeholders(count), job.Generate, s.configureGenerate)
}

// placeholders yields a record for each puzzle to come, which has only its number.
func placeholders(count int) recordSeq {
	return func(yield func(format.Record, *format.Error) bool) {
		for i := range count {
			record := format.Record{Source: format.Source{File: "generated", Line: i + 1}}
			if !yield(record, nil) {
				return
			}
		}
	}
}

func (s *session) configureGenerate(c *cli.Context, settings *job.Settings) error {
	switch render.Format(c.String("format")) {
	case render.JSON, render.CSV, render.SVG, render.PDF: // which have a place for the rating
		settings.Rated = true
	}
	base, err := baseRecord(c)
	if err != nil {
		return err
	}
	if err := s.reportNotes(settings, base, base.Notes); err != nil {
		return err
	}
	settings.Recipe = generate.Recipe{
		Shape:    base.Shape,
		Rules:    base.Rules,
		With:     strings.FieldsFunc(c.String("with"), func(r rune) bool { return r == ',' || r == ' ' }),
		Level:    generate.Level(c.String("level")),
		Symmetry: generate.Symmetry(c.String("symmetry")),
	}
	if err := settings.Recipe.Validate(); err != nil {
		return err
	}
	// A bad rule line is one error here, and not one for each puzzle.
	if _, err := base.Puzzle(c.Context); err != nil {
		return err
	}
	settings.Recipe.Seed = s.seed(c)
	return nil
}

// seed returns the value of --seed. Without one it draws a seed and shows it, so that the
// run can be repeated.
func (s *session) seed(c *cli.Context) uint64 {
	if c.IsSet("seed") {
		return c.Uint64("seed")
	}
	seed := rand.Uint64N(1e12) // short enough to copy by hand
	s.console.notef("seed: %d", seed)
	return seed
}
