package cli

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"

	"github.com/urfave/cli/v2"
)

// commands lists every command, under its heading in the help.
func (s *session) commands() []*cli.Command {
	return slices.Concat(
		underHeading("Answer a question",
			s.solveCommand(),
			s.uniqueCommand(),
			s.countCommand(),
			s.explainCommand(),
			s.checkCommand(),
			s.rateCommand(),
			s.stepsCommand(),
			s.hintCommand(),
			s.judgeCommand(),
		),
		underHeading("Make a puzzle",
			s.generateCommand(),
			s.minimizeCommand(),
			s.convertCommand(),
			s.canonCommand(),
		),
		underHeading("Work with SAT solvers",
			s.dimacsCommand(),
			s.decodeCommand(),
		),
		[]*cli.Command{s.completionCommand()},
		workerCommands(),
	)
}

func underHeading(heading string, commands ...*cli.Command) []*cli.Command {
	for _, command := range commands {
		command.Category = heading
	}
	return commands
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
		Commands:                  s.commands(),
		Action:                    askForCommand,
		Writer:                    s.console,
		OnUsageError:              onUsageError,
		ExitErrHandler:            func(*cli.Context, error) {}, // session.run prints errors, and Main exits
		DisableSliceFlagSeparator: true,                         // a solver's argument may hold a comma
	}
	for _, command := range app.Commands {
		command.OnUsageError = onUsageError
		command.HideHelpCommand = true // a file may be named "help"
		readDecimals(command.Flags)
	}
	return app
}

// appFor returns the app with only the command that args name, if they name one. At its
// start urfave/cli formats the help of every flag, which takes longer than an easy puzzle.
func (s *session) appFor(args []string) *cli.App {
	app := s.app()
	if len(args) < 2 {
		return app
	}
	if command := app.Command(args[1]); command != nil {
		app.Commands = []*cli.Command{command}
	}
	return app
}

// askForCommand is the action when the arguments name no command.
func askForCommand(c *cli.Context) error {
	if c.Args().Present() {
		return fmt.Errorf("unknown command %q; see 'satgrid --help'", c.Args().First())
	}
	return errors.New("name a command, such as 'satgrid solve FILE'; see 'satgrid --help'")
}

// usageError adds to err where the running command's help is.
func usageError(c *cli.Context, err error) error {
	return fmt.Errorf("%w; see '%s --help'", err, c.Command.HelpName)
}

func onUsageError(c *cli.Context, err error, _ bool) error { return usageError(c, err) }
