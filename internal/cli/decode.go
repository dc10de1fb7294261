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
		Flags:  []cli.Flag{formatFlag("decode")},
		Action: s.decode,
	}
}

func (s *session) decode(c *cli.Context) error {
	style, err := s.renderOptions(c)
	if err != nil {
		return err
	}
	formulaPath, answerPath := c.Args().Get(0), cmp.Or(c.Args().Get(1), "-")
	if c.NArg() < 1 || c.NArg() > 2 || formulaPath == answerPath {
		return usageError(c, errors.New("decode wants a CNF file, and an answer in another file or on standard input"), true)
	}
	formula, name, err := readFormula(formulaPath)
	if err != nil {
		return err
	}
	in, answerName, err := open(answerPath)
	if err != nil {
		return err
	}
	defer in.Close()
	p := formula.Puzzle()
	record := format.Record{Source: format.Source{File: name, Line: 1}, Shape: p.Shape(), Clues: p.Clues()}
	task, printer := &job.Task{Settings: &job.Settings{}, Record: record}, render.New(s.console, style)
	for grid, err := range formula.Answers(text.Decode(in)) {
		answer := job.Answer{Status: job.Solved, Solution: grid}
		if errors.Is(err, puzzle.ErrNoSolution) {
			answer.Status, s.code = job.None, exitNegative
		} else if err != nil {
			return cmp.Or(printer.Close(), faultIn(answerName, err))
		}
		if err := printer.Answer(task, answer); err != nil {
			return cmp.Or(printer.Close(), err)
		}
	}
	return printer.Close()
}

func readFormula(path string) (f *decode.Formula, name string, err error) {
	in, name, err := open(path)
	if err != nil {
		return nil, name, err
	}
	defer in.Close()
	f, err = decode.ReadFormula(text.Decode(in))
	return f, name, faultIn(name, err)
}

// faultIn adds a file's name to a fault in a formula or an answer.
func faultIn(name string, err error) error {
	if fault, ok := errors.AsType[*dimacs.Error](err); ok {
		err = &format.Error{Source: format.Source{File: name, Line: fault.Line}, Err: fault.Err}
		if errors.Is(fault, decode.ErrUndecided) {
			err = undecided{err}
		}
	}
	return err
}
