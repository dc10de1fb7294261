package cli

import (
	"cmp"
	"errors"

	"github.com/urfave/cli/v2"

	"satgrid/decode"
	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
	"satgrid/internal/dimacs"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

func (s *session) decodeCommand() *cli.Command {
	return &cli.Command{
		Name:      "decode",
		Usage:     "print the grid in another solver's answer",
		ArgsUsage: "CNF [ANSWER]",
		Description: `CNF is a file from 'satgrid dimacs'. ANSWER, or standard input, is competition
output or MiniSat's result file. Each model in it gives a grid, which is checked
against the rules. An answer of unsatisfiable is taken on trust.

Examples:
   cadical p.cnf | satgrid decode p.cnf
   picosat --all p.cnf | satgrid decode --format line p.cnf
   minisat p.cnf p.out; satgrid decode p.cnf p.out`,
		Flags:  []cli.Flag{formatFlag(render.SVG)},
		Action: s.decode,
	}
}

func (s *session) decode(c *cli.Context) error {
	look, err := s.renderOptions(c)
	if err != nil {
		return err
	}
	formulaPath := c.Args().Get(0)
	answerPath := cmp.Or(c.Args().Get(1), "-")
	wrongCount := c.NArg() < 1 || c.NArg() > 2
	if wrongCount || formulaPath == answerPath {
		err := errors.New("decode wants a CNF file, and an answer in another file or on standard input")
		return usageError(c, err)
	}
	formula, formulaName, err := readFormula(formulaPath)
	if err != nil {
		return err
	}
	printer := render.New(s.console, look)
	printErr := s.printModels(printer, formula, formulaName, answerPath)
	return cmp.Or(printer.Close(), printErr)
}

// printModels prints the grid of each model in a solver's answer, as solve prints a solution.
func (s *session) printModels(printer render.Printer, formula *decode.Formula, formulaName, answerPath string) error {
	in, answerName, err := open(answerPath)
	if err != nil {
		return err
	}
	defer in.Close()

	p := formula.Puzzle()
	task := &job.Task{
		Settings: &job.Settings{Question: job.Any},
		Record:   format.Record{Source: format.Source{File: formulaName, Line: 1}, Shape: p.Shape(), Clues: p.Clues()},
	}
	for grid, err := range formula.Answers(text.Decode(in)) {
		answer := job.Answer{Status: job.Solved, Solution: grid}
		switch {
		case errors.Is(err, puzzle.ErrNoSolution):
			answer.Status = job.None
			s.code = exitNegative
		case err != nil:
			return faultIn(answerName, err)
		}
		if err := printer.Answer(task, answer); err != nil {
			return err
		}
	}
	return nil
}

// readFormula returns the formula in a file, and the name that messages give it.
func readFormula(path string) (*decode.Formula, string, error) {
	in, name, err := open(path)
	if err != nil {
		return nil, "", err
	}
	defer in.Close()
	formula, err := decode.ReadFormula(text.Decode(in))
	if err != nil {
		return nil, "", faultIn(name, err)
	}
	return formula, name, nil
}

// faultIn adds a file's name to a fault in a formula or an answer.
func faultIn(name string, err error) error {
	fault, hasLine := errors.AsType[*dimacs.Error](err)
	if !hasLine {
		return err
	}
	placed := &format.Error{Source: format.Source{File: name, Line: fault.Line}, Err: fault.Err}
	if errors.Is(fault, decode.ErrUndecided) {
		return undecided{placed}
	}
	return placed
}
