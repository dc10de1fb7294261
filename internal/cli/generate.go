package cli

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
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
		Usage: "make new puzzles, each with one solution",
		Description: `Examples:
   satgrid generate --count 10 --level hard --symmetry rotate
   satgrid generate --level easy --clues 34-38
   satgrid generate --with killer --format link
   satgrid generate --with kenken --size 6
   satgrid generate --kind latin --size 30 --clues 540 --any
   satgrid generate --size 6 --rules house-rules.txt --seed 7
   satgrid generate --count 20 --level easy,hard --format pdf --answers > book.pdf`,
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
		&cli.IntFlag{Name: "count", Usage: "make `N` puzzles, of each level", Value: 1},
		&cli.IntFlag{
			Name:        "size",
			Usage:       "`N` cells on a side",
			Value:       9,
			DefaultText: "9, or 4 for magic, or as --box or --rules has it",
		},
		kindFlag("", "sudoku, or latin with "+commaList(latinPuzzles)),
		boxFlag(""),
		withListOf(levels, &cli.StringFlag{
			Name:        "level",
			Usage:       "one or more `LEVELS`, as 'satgrid rate' gives them: " + strings.Join(levels, ","),
			DefaultText: "any",
		}),
		&cli.StringFlag{
			Name:        "clues",
			Usage:       "exactly `N` clues, or N-M for a range",
			DefaultText: "none to spare",
		},
		switchFlag("any", "", "with --clues, only erase cells from a full grid, whatever the number of solutions"),
		&cli.PathFlag{Name: "rules", Usage: "keep the rules in `FILE`, which has rule lines, a puzzle or a link"},
		switchFlag("strict", "", "make a note on the file of --rules an error"),
		withListOf(drawable, &cli.StringFlag{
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
			Usage: "`SYMMETRY` of the clues' places, and of drawn cages: " + commaList(symmetries),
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
	levels := max(len(listIn(c, "level")), 1)
	if count > math.MaxInt/levels {
		return errors.New("--count is too large")
	}
	return s.ask(c, placeholders(count*levels), job.Generate, s.configureGenerate)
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
		settings.Rated = !c.Bool("any")
	}
	base, err := baseRecord(c)
	if err != nil {
		return err
	}
	if err := s.reportNotes(settings, base, base.Notes); err != nil {
		return err
	}
	settings.Recipe, err = recipeOn(c, base)
	if err != nil {
		return err
	}
	settings.Levels, err = levelsFor(c, settings.Recipe)
	if err != nil {
		return err
	}
	settings.PerLevel = c.Int("count")
	// A bad rule line is one error here, and not one for each puzzle.
	if _, err := base.Puzzle(c.Context); err != nil {
		return err
	}
	settings.Recipe.Seed = s.seed(c)
	return nil
}

// recipeOn returns what the flags add to a shape and rules, but for the level and the seed.
func recipeOn(c *cli.Context, base format.Record) (generate.Recipe, error) {
	recipe := generate.Recipe{
		Shape:    base.Shape,
		Rules:    base.Rules,
		With:     listIn(c, "with"),
		Symmetry: generate.Symmetry(c.String("symmetry")),
		Any:      c.Bool("any"),
	}
	if c.IsSet("clues") {
		clues, err := parseClues(c.String("clues"))
		if err != nil {
			return generate.Recipe{}, err
		}
		recipe.Clues = &clues
	}
	switch {
	case recipe.Any && !c.IsSet("clues"):
		return generate.Recipe{}, errors.New("--any needs --clues")
	case recipe.Any && c.IsSet("level"):
		return generate.Recipe{}, errors.New("--any does not go with --level: only a unique puzzle has one")
	}
	return recipe, recipe.Validate()
}

func parseClues(text string) (generate.Range, error) {
	first, last, isRange := strings.Cut(text, "-")
	if !isRange {
		last = first
	}
	fewest, firstErr := strconv.Atoi(first)
	most, lastErr := strconv.Atoi(last)
	if firstErr != nil || lastErr != nil || fewest > most {
		return generate.Range{}, fmt.Errorf("--clues wants a number or a range, such as 36 or 30-36, not %q", text)
	}
	return generate.Range{Min: fewest, Max: most}, nil
}

// levelsFor returns the levels of --level, each of which must suit a recipe.
func levelsFor(c *cli.Context, recipe generate.Recipe) (levels []generate.Level, err error) {
	for _, name := range listIn(c, "level") {
		recipe.Level = generate.Level(name)
		if err := recipe.Validate(); err != nil {
			return nil, err
		}
		if slices.Contains(levels, recipe.Level) {
			return nil, fmt.Errorf("--level has %s twice; for more puzzles, use --count", name)
		}
		levels = append(levels, recipe.Level)
	}
	return levels, nil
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
