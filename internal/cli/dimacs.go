package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/urfave/cli/v2"

	"satgrid/cnf"
	"satgrid/internal/cli/job"
)

const maxCubes = 100_000

func (s *session) dimacsCommand() *cli.Command {
	return &cli.Command{
		Name:      "dimacs",
		Usage:     "write a puzzle as CNF for any SAT solver",
		ArgsUsage: "[FILE or LINK]",
		Description: `Writes the plain encoding: a variable for each cell and value, and the clues as
unit clauses. Its comments hold all that 'satgrid decode' needs.

Examples:
   satgrid dimacs p.txt > p.cnf
   satgrid solve p.txt > known.txt; satgrid dimacs --exclude known.txt p.txt | cadical
   satgrid dimacs --encoding sequential --out benchmarks collection.txt
   satgrid dimacs --presolve --cubes 100 --out cubes hard.txt`,
		Flags: slices.Concat(
			[]cli.Flag{
				switchFlag("presolve", solvingCategory, "write the reduced formula: only what deduction leaves open"),
				switchFlag("minimal", solvingCategory,
					"write the minimal encoding: a value for each cell, and none twice in a group"),
				encodingFlag(),
				switchFlag("names", "", "say in a comment what each variable means"),
				&cli.IntFlag{
					Name:        "cubes",
					Usage:       "cut the formula into `N` cubes: as iCNF, or with --out as K-J.cnf for the J-th",
					DefaultText: "none",
				},
				&cli.PathFlag{Name: "exclude", Usage: "add a blocking clause for each solution in `FILE`"},
				&cli.PathFlag{Name: "out", Usage: "write K.cnf to `DIR` for the K-th puzzle of a collection"},
			},
			inputFlags(),
		),
		Action: s.dimacs,
	}
}

func (s *session) dimacs(c *cli.Context) error {
	opts, err := inputOptions(c)
	if err != nil {
		return err
	}
	e := exporter{
		session:  s,
		ctx:      c.Context,
		presolve: c.Bool("presolve"),
		minimal:  c.Bool("minimal"),
		names:    c.Bool("names"),
		cubes:    c.Int("cubes"),
		settings: job.Settings{Strict: c.Bool("strict")},
	}
	if e.minimal && e.presolve {
		return errors.New("--minimal and --presolve ask for different formulas: drop one")
	}
	cubesInRange := 1 <= e.cubes && e.cubes <= maxCubes
	if c.IsSet("cubes") && !cubesInRange {
		return fmt.Errorf("--cubes wants a number from 1 to %d", maxCubes)
	}
	e.encoding, err = cnf.ParseEncoding(c.String("encoding"))
	if err != nil {
		return err
	}
	if c.IsSet("exclude") {
		e.exclusion, err = s.loadExclusion(c.Path("exclude"), opts)
		if err != nil {
			return err
		}
	}
	input := records(c.Args().Slice(), opts)
	if c.IsSet("out") {
		return e.exportAll(input, c.Path("out"))
	}
	return e.exportOne(input)
}
