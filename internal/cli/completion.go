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
	return map[string]func(*cli.App) string{
		"bash": bashCompletion,
		"zsh":  zshCompletion,
		"fish": fishCompletion,
	}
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
				return usageError(c, errors.New("completion wants bash, zsh or fish"))
			}
			app := s.app() // c.App has only this command
			app.Setup()
			_, err := io.WriteString(s.console, script(app))
			return err
		},
	}
}

// operandChoices returns the choices for a command's first argument. Where there are no
// words, shells offer files.
func operandChoices(command *cli.Command) choices {
	switch command.Name {
	case "judge":
		return choices{words: slices.Sorted(maps.Keys(judgeProblems))}
	case "completion":
		return choices{words: slices.Sorted(maps.Keys(shells()))}
	default:
		return choices{}
	}
}

// shellWords returns the words with spaces between them.
func (c choices) shellWords() string { return strings.Join(c.words, " ") }
