package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/cnf"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/internal/dimacs"
	"satgrid/puzzle"
	"satgrid/sat"
)

const builtInSolver = "gophersat"

// choices holds the values that help and completion offer for a flag.
var choices = map[string][]string{
	"kind":     {string(puzzle.KindSudoku), string(puzzle.KindMagic), string(puzzle.KindLatin)},
	"input":    {"auto", "line", "grid", "cells", "marks", "variant"},
	"level":    {string(generate.Easy), string(generate.Medium), string(generate.Hard), string(generate.Extreme)},
	"symmetry": {string(generate.NoSymmetry), string(generate.Rotate), string(generate.Quarter), string(generate.Mirror), string(generate.Diagonal)},
	"with":     generate.Drawable(),
	"paper":    {"a4", "letter"},
	"per-page": {"1", "2", "4", "6"},
	"encoding": {cnf.Auto.String(), cnf.Pairwise.String(), cnf.Sequential.String(), cnf.Commander.String(), cnf.Product.String()},
	"solver":   {builtInSolver, "cadical", "kissat", "minisat", "picosat", "cryptominisat5", "glucose", "z3"},
}

func oneOf(flag string) string { return strings.Join(choices[flag], ", ") }

const inputCategory = "Input"

func inputFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "kind", Category: inputCategory, Usage: "`KIND` of puzzle: " + oneOf("kind"), DefaultText: "magic for 3x3, else sudoku"},
		boxFlag(inputCategory),
		switchFlag("strict", inputCategory, "make a puzzle with a note an error"),
		&cli.StringFlag{Name: "input", Category: inputCategory, Value: "auto", Usage: "read the input as `FORM`: " + oneOf("input")},
		&cli.StringFlag{Name: "symbols", Category: inputCategory, Usage: "`STRING` with a character for each value, from 1 up"},
	}
}

func boxFlag(category string) cli.Flag {
	return &cli.StringFlag{Name: "box", Category: category, Usage: "box shape, as `RxC`", DefaultText: "the squarest, wider than tall"}
}

func inputOptions(c *cli.Context) (opts format.Options, err error) {
	opts.Kind, opts.Symbols = puzzle.Kind(c.String("kind")), c.String("symbols")
	opts.Input = format.Input(c.String("input"))
	if box := c.String("box"); c.IsSet("box") {
		rows, cols, _ := strings.Cut(strings.ToLower(box), "x")
		opts.Box.Rows, _ = strconv.Atoi(rows)
		opts.Box.Cols, _ = strconv.Atoi(cols)
		if opts.Box.Rows < 1 || opts.Box.Cols < 1 {
			return opts, fmt.Errorf("--box wants rows by columns, such as 2x3, not %q", box)
		}
	}
	return opts, opts.Validate()
}

const solvingCategory = "Solving"

func encodingFlag() cli.Flag {
	return &cli.StringFlag{Name: "encoding", Category: solvingCategory, Value: "auto", Usage: "at-most-one `ENCODING`: " + oneOf("encoding")}
}

func solvingFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "solver", Category: solvingCategory, Value: builtInSolver, Usage: "SAT solver, by `NAME` or path: " + oneOf("solver") + " or any other"},
		&cli.StringSliceFlag{Name: "solver-arg", Category: solvingCategory, KeepSpace: true, Usage: "pass `ARG` to the solver; may be repeated"},
		encodingFlag(),
		switchFlag("no-presolve", solvingCategory, "send every question to the solver, on the plain encoding"),
		switchFlag("stats", solvingCategory, "report sizes, calls and times on standard error"),
	}
}

func solvingSettings(c *cli.Context) (*job.Settings, error) {
	encoding, err := cnf.ParseEncoding(cmp.Or(c.String("encoding"), "auto"))
	if err != nil {
		return nil, err
	}
	settings := &job.Settings{Encoding: encoding, NoPresolve: c.Bool("no-presolve"), Stats: c.Bool("stats")}
	name, args := c.String("solver"), c.StringSlice("solver-arg")
	switch {
	case name == builtInSolver && len(args) > 0:
		return nil, errors.New("--solver-arg needs a --solver other than gophersat")
	case name == builtInSolver || !c.IsSet("solver"):
		return settings, nil
	case c.IsSet("proof") && dimacs.DialectOf(name).ProofArgs == nil:
		return nil, fmt.Errorf("only gophersat and cadical can write proofs: drop --solver %s, or give it the formula from 'satgrid dimacs --exclude'", name)
	}
	if _, err := exec.LookPath(name); err != nil {
		return nil, undecided{fmt.Errorf("cannot run the solver %q: %w", name, cmp.Or(errors.Unwrap(err), err))}
	}
	settings.Solver = sat.Program{Path: name, Args: args}
	return settings, nil
}

func switchFlag(name, category, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Category: category, Usage: usage, DisableDefaultText: true}
}

// batchFlags are those of every command that works on each puzzle.
func batchFlags(command string, own ...cli.Flag) []cli.Flag {
	return slices.Concat(own, poolFlags(command), inputFlags())
}

func poolFlags(command string) []cli.Flag {
	const category = "Batches"
	return []cli.Flag{
		formatFlag(command),
		&cli.IntFlag{Name: "jobs", Category: category, Usage: "work on `N` puzzles at once", DefaultText: "all cores"},
		&cli.StringFlag{Name: "timeout", Category: category, Usage: "`TIME` allowed for each puzzle, such as 30s", DefaultText: "no limit"},
	}
}

// searchFlags are those of every command that solves each puzzle.
func searchFlags(command string, own ...cli.Flag) []cli.Flag {
	return append(batchFlags(command, own...), solvingFlags()...)
}

// results holds what --keep may name, for each command that has it.
var results = map[string][]string{
	"unique": {"unique", "multiple", "none", "timeout", "error"},
	"rate":   {"easy", "medium", "hard", "extreme", "unique", "multiple", "none", "timeout", "error"},
	"check":  {"ok", "multiple", "wrong", "timeout", "error"},
}

func keepFlag(command string) cli.Flag {
	return &cli.StringFlag{Name: "keep", Usage: "print only the records with these `RESULTS`, as they were written: " + strings.Join(results[command], ",")}
}

func keptResults(c *cli.Context) ([]string, error) {
	if !c.IsSet("keep") {
		return nil, nil
	}
	known, kept := results[c.Command.Name], strings.Split(strings.ReplaceAll(c.String("keep"), " ", ""), ",")
	for _, result := range kept {
		if !slices.Contains(known, result) {
			return nil, fmt.Errorf("--keep wants some of %s, not %q", strings.Join(known, ","), result)
		}
	}
	return kept, nil
}
