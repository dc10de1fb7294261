// Package cli is the satgrid command: its flags, commands and exit codes.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"syscall"
	"time"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/internal/proc"
)

// An exitCode says how a run went. docs/commands.md has the contract.
type exitCode int

const (
	exitOK        exitCode = 0
	exitNegative  exitCode = 1 // no solution, or not unique
	exitBadInput  exitCode = 2
	exitUndecided exitCode = 3
)

// worse returns the code that wins: bad input over all, else the higher.
func (a exitCode) worse(b exitCode) exitCode {
	if a == exitBadInput || b == exitBadInput {
		return exitBadInput
	}
	return max(a, b)
}

// An undecided error ends the run with exitUndecided. Others end it with
// exitBadInput.
type undecided struct{ error }

func (u undecided) Unwrap() error { return u.error }

// A session is one run of the command.
type session struct {
	console *console
	code    exitCode
}

// Main runs the command on the process's arguments and returns its exit code.
func Main() int {
	spareCollections()
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	s := &session{console: newConsole(stop)}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, proc.StopSignals()...)
	done := make(chan exitCode, 1)
	go func() { done <- s.run(ctx, os.Args) }()

	select {
	case code := <-done:
		return int(code)
	case received := <-signals:
		stop(errInterrupted)
		select {
		case <-done:
		case <-time.After(cleanUpTime):
		}
		return 128 + int(received.(syscall.Signal))
	}
}

var errInterrupted = errors.New("interrupted")

// cleanUpTime is enough to end workers and remove temporary files. A run that
// takes longer is stuck in a read or a write.
const cleanUpTime = 500 * time.Millisecond

func (s *session) run(ctx context.Context, args []string) exitCode {
	app := s.app()
	err := app.RunContext(ctx, flagsFirst(app, args))
	if flushErr := s.console.close(); flushErr != nil {
		err = flushErr
	}
	if err == nil || context.Cause(ctx) == errInterrupted {
		return s.code
	}
	if _, hasPlace := errors.AsType[*format.Error](err); hasPlace {
		s.console.note(err.Error())
	} else {
		s.console.note("satgrid: " + err.Error())
	}
	if _, ok := errors.AsType[undecided](err); ok {
		return s.code.worse(exitUndecided)
	}
	return exitBadInput
}

func (s *session) app() *cli.App {
	app := &cli.App{
		Name:    "satgrid",
		Usage:   "solve and make Sudoku, its variants, Latin squares and magic squares through SAT",
		Version: version(debug.ReadBuildInfo()),
		Description: `Commands read files, or standard input, and detect how the puzzles are written.

Examples:
   satgrid solve puzzles.txt
   satgrid unique --show draft.txt
   satgrid generate --count 8 --level medium --format pdf > book.pdf
   satgrid dimacs p.txt > p.cnf; cadical p.cnf | satgrid decode p.cnf

Exit codes: 0 fine; 1 no solution, not unique, or a wrong stated solution;
2 wrong usage or unreadable input; 3 a puzzle was left undecided.`,
		Commands: slices.Concat(
			grouped("Answer a question", s.solveCommand(), s.uniqueCommand(), s.countCommand(), s.explainCommand(), s.checkCommand(), s.rateCommand(), s.judgeCommand()),
			grouped("Make a puzzle", s.generateCommand(), s.minimizeCommand(), s.convertCommand()),
			grouped("Work with SAT solvers", s.dimacsCommand(), s.decodeCommand()),
			[]*cli.Command{s.completionCommand(), workerCommand()},
		),
		Action: func(c *cli.Context) error {
			if c.Args().Present() {
				return fmt.Errorf("unknown command %q; see 'satgrid --help'", c.Args().First())
			}
			return errors.New("name a command, such as 'satgrid solve FILE'; see 'satgrid --help'")
		},
		Writer:                    s.console,
		OnUsageError:              usageError,
		ExitErrHandler:            func(*cli.Context, error) {},
		DisableSliceFlagSeparator: true, // a solver's argument may hold a comma
	}
	for _, command := range app.Commands {
		command.OnUsageError = usageError
		command.HideHelpCommand = true // a file may be named "help"
		readDecimals(command.Flags)
	}
	return app
}

func grouped(heading string, commands ...*cli.Command) []*cli.Command {
	for _, command := range commands {
		command.Category = heading
	}
	return commands
}

func usageError(c *cli.Context, err error, _ bool) error {
	return fmt.Errorf("%w; see '%s --help'", err, c.Command.HelpName)
}
