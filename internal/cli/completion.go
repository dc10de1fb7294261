package cli

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// shells returns the writer of each shell's script. Those of urfave/cli offer no
// flag's values.
func shells() map[string]func(*cli.App) string {
	return map[string]func(*cli.App) string{"bash": bashCompletion, "zsh": zshCompletion, "fish": fishCompletion}
}

func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a completion script for bash, zsh or fish",
		ArgsUsage: "SHELL",
		Description: `Examples:
   source <(satgrid completion bash)
   source <(satgrid completion zsh)
   satgrid completion fish | source`,
		Action: func(c *cli.Context) error {
			script, known := shells()[strings.Join(c.Args().Slice(), " ")]
			if !known {
				return usageError(c, errors.New("completion wants bash, zsh or fish"), true)
			}
			_, err := io.WriteString(s.console, script(c.App))
			return err
		},
	}
}

// An offer is the words that may come next. Without any, shells offer files.
type offer struct {
	words  string // with spaces between
	isList bool   // several may be joined by commas
	orFile bool   // a path will do too
}

func valueOffer(command, flag string) offer {
	switch flag {
	case "keep":
		return offer{words: strings.Join(results[command], " "), isList: true}
	case "format":
		return offer{words: strings.Join(formatsOf(command), " ")}
	}
	return offer{words: strings.Join(choices[flag], " "), orFile: flag == "solver"}
}

// operandOffer is for a command's first argument.
func operandOffer(command string) offer {
	operands := map[string][]string{
		"judge":      slices.Sorted(maps.Keys(judgeProblems)),
		"completion": slices.Sorted(maps.Keys(shells())),
	}
	return offer{words: strings.Join(operands[command], " ")}
}

// ownFlags leaves out --help, which urfave/cli adds only to the running command.
func ownFlags(command *cli.Command) []cli.Flag {
	return slices.DeleteFunc(command.VisibleFlags(), func(f cli.Flag) bool { return f == cli.HelpFlag })
}
