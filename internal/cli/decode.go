package cli

import (
	"cmp"
	"errors"
	"io"

	"github.com/urfave/cli/v2"

	"satgrid/decode"
	"satgrid/format"
	"satgrid/internal/dimacs"
	"satgrid/internal/job"
	"satgrid/internal/render"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

func (s *session) decodeCommand() *cli.Command {
	return &cli.Command{
		Name:      "decode",
		Usage:     "print the grid in another solver's answer",
		ArgsUsage: "CNF [ANSWER]",
		Description: `CNF is a file from 'satgrid dimacs'. ANSWER, or standard input, is competition
output or MiniSat's result file. The grid is checked against the rules.

Examples:
   cadical p.cnf | satgrid decode p.cnf
   minisat p.cnf p.out; satgrid decode p.cnf p.out`,
		Flags:  []cli.Flag{formatFlag()},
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
	formula, name, err := readWith(formulaPath, decode.ReadFormula)
	if err != nil {
		return err
	}
	answer := job.Answer{Status: job.Solved}
	answer.Solution, _, err = readWith(answerPath, formula.Answer)
	if errors.Is(err, puzzle.ErrNoSolution) {
		answer.Status, s.code = job.None, exitNegative
	} else if err != nil {
		return err
	}
	p := formula.Puzzle()
	record := format.Record{Source: format.Source{File: name, Line: 1}, Shape: p.Shape(), Clues: p.Clues()}
	printer := render.New(s.console, style)
	return cmp.Or(printer.Answer(&job.Task{Settings: &job.Settings{}, Record: record}, answer), printer.Close())
}

// readWith reads a file of the SAT world, and adds its name to any fault in it.
func readWith[T any](path string, read func(io.Reader) (T, error)) (value T, name string, err error) {
	in, name, err := open(path)
	if err != nil {
		return value, name, err
	}
	defer in.Close()
	value, err = read(text.Decode(in))
	if fault, ok := errors.AsType[*dimacs.Error](err); ok {
		err = &format.Error{Source: format.Source{File: name, Line: fault.Line}, Err: fault.Err}
		if errors.Is(fault, decode.ErrUndecided) {
			err = undecided{err}
		}
	}
	return value, name, err
}
