package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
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
		Flags: slices.Concat([]cli.Flag{
			&cli.IntFlag{Name: "count", Value: 1, Usage: "make `N` puzzles"},
			&cli.IntFlag{Name: "size", Value: 9, Usage: "`N` cells on a side", DefaultText: "9, or 4 for magic, or as --box or --rules has it"},
			&cli.StringFlag{Name: "kind", Usage: "`KIND` of puzzle: " + oneOf("kind"), DefaultText: "sudoku"},
			boxFlag(""),
			&cli.StringFlag{Name: "level", Usage: "`LEVEL` as 'satgrid rate' gives it: " + oneOf("level"), DefaultText: "any"},
			&cli.PathFlag{Name: "rules", Usage: "keep the rules in `FILE`, which has rule lines, a puzzle or a link"},
			switchFlag("strict", "", "make a note on the file of --rules an error"),
			&cli.StringFlag{Name: "with", Usage: "draw these `RULES` at random: " + strings.Join(choices["with"], ",")},
		}, thinningFlags(), printFlags(), poolFlags("generate"), solvingFlags()),
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return usageError(c, fmt.Errorf("generate reads no puzzles; for the rules of one, use --rules %s", c.Args().First()), true)
			}
			if c.Int("count") < 1 {
				return errors.New("--count wants a number from 1 up")
			}
			return s.runTasks(c, places(c.Int("count")), func(settings *job.Settings) (err error) {
				settings.Question = job.Generate
				settings.Rated = slices.Contains([]render.Format{render.JSON, render.CSV, render.SVG, render.PDF}, render.Format(c.String("format")))
				settings.Recipe, err = s.recipe(c, settings)
				return err
			})
		},
	}
}

// places yields a record for each puzzle to come, which has only its number.
func places(count int) iter.Seq2[format.Record, *format.Error] {
	return func(yield func(format.Record, *format.Error) bool) {
		for i := 0; i < count && yield(format.Record{Source: format.Source{File: "generated", Line: i + 1}}, nil); i++ {
		}
	}
}

func (s *session) recipe(c *cli.Context, settings *job.Settings) (r generate.Recipe, err error) {
	base, err := baseRecord(c)
	if err != nil {
		return r, err
	}
	r = generate.Recipe{Shape: base.Shape, Rules: base.Rules, Level: generate.Level(c.String("level")), Symmetry: generate.Symmetry(c.String("symmetry"))}
	r.With = strings.FieldsFunc(c.String("with"), func(r rune) bool { return r == ',' || r == ' ' })
	if err := cmp.Or(s.heed(settings, base, base.Notes), r.Validate()); err != nil {
		return r, err
	}
	if _, err := base.Puzzle(c.Context); err != nil {
		return r, err
	}
	r.Seed = s.seed(c)
	return r, nil
}

func thinningFlags() []cli.Flag {
	return []cli.Flag{
		&cli.Uint64Flag{Name: "seed", Usage: "the same `N` gives the same puzzles", DefaultText: "drawn, and shown on standard error"},
		&cli.StringFlag{Name: "symmetry", Value: "none", Usage: "`SYMMETRY` of the clues' places: " + oneOf("symmetry")},
	}
}

func (s *session) seed(c *cli.Context) uint64 {
	if c.IsSet("seed") {
		return c.Uint64("seed")
	}
	seed := rand.Uint64N(1e12) // short enough to copy by hand
	s.console.note(fmt.Sprint("seed: ", seed))
	return seed
}
