package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"

	"github.com/urfave/cli/v2"

	"satgrid/cnf"
	"satgrid/internal/cli/job"
	"satgrid/internal/dimacs"
	"satgrid/sat"
)

const (
	solvingCategory = "Solving"
	builtInSolver   = "gophersat"
)

// solvingFlags are the flags that solvingSettings reads.
func solvingFlags() []cli.Flag {
	return []cli.Flag{
		solverFlag(),
		&cli.StringSliceFlag{
			Name:      "solver-arg",
			Category:  solvingCategory,
			Usage:     "pass `ARG` to the solver; may be repeated",
			KeepSpace: true,
		},
		encodingFlag(),
		switchFlag("no-presolve", solvingCategory, "send every question to the solver, on the plain encoding"),
		switchFlag("stats", solvingCategory, "report sizes, calls and times on standard error"),
	}
}

func solverFlag() cli.Flag {
	solvers := []string{builtInSolver, "cadical", "kissat", "minisat", "picosat", "cryptominisat5", "glucose", "z3"}
	flag := withChoices(solvers, &cli.StringFlag{
		Name:     "solver",
		Category: solvingCategory,
		Usage:    "SAT solver, by `NAME` or path: " + commaList(solvers) + " or any other",
		Value:    builtInSolver,
	})
	flag.orFile = true
	return flag
}

func encodingFlag() cli.Flag {
	var encodings []string
	for _, e := range []cnf.Encoding{cnf.Auto, cnf.Pairwise, cnf.Sequential, cnf.Commander, cnf.Product} {
		encodings = append(encodings, e.String())
	}
	return withChoices(encodings, &cli.StringFlag{
		Name:     "encoding",
		Category: solvingCategory,
		Usage:    "at-most-one `ENCODING`: " + commaList(encodings),
		Value:    "auto",
	})
}

// solvingSettings returns settings that have only what solvingFlags say, or the defaults
// for a command without them.
func solvingSettings(c *cli.Context) (*job.Settings, error) {
	encoding, err := cnf.ParseEncoding(cmp.Or(c.String("encoding"), "auto"))
	if err != nil {
		return nil, err
	}
	solver, err := outsideSolver(c)
	if err != nil {
		return nil, err
	}
	return &job.Settings{
		Solver:     solver,
		Encoding:   encoding,
		NoPresolve: c.Bool("no-presolve"),
		Stats:      c.Bool("stats"),
	}, nil
}

// outsideSolver returns the program that --solver names, or the zero Program for gophersat.
func outsideSolver(c *cli.Context) (sat.Program, error) {
	name := c.String("solver")
	args := c.StringSlice("solver-arg")
	if !c.IsSet("solver") || name == builtInSolver {
		if len(args) > 0 {
			return sat.Program{}, errors.New("--solver-arg needs a --solver other than gophersat")
		}
		return sat.Program{}, nil
	}
	if c.IsSet("proof") && dimacs.DialectOf(name).ProofArgs == nil {
		return sat.Program{}, fmt.Errorf("only gophersat and cadical can write proofs: "+
			"drop --solver %s, or give it the formula from 'satgrid dimacs --exclude'", name)
	}
	if _, err := exec.LookPath(name); err != nil {
		cause := cmp.Or(errors.Unwrap(err), err) // the wrapper would repeat the name
		return sat.Program{}, undecided{fmt.Errorf("cannot run the solver %q: %w", name, cause)}
	}
	return sat.Program{Path: name, Args: args}, nil
}
