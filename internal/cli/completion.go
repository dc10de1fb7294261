package cli

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"satgrid/internal/judge"
)

func (s *session) completionCommand() *cli.Command {
	return &cli.Command{
		Name:      "completion",
		Usage:     "print a completion script for bash, zsh or fish",
		ArgsUsage: "SHELL",
		Description: `Examples:
   source <(satgrid completion bash)
   source <(satgrid completion zsh)
   satgrid completion fish | source`,
		Action: func(c *cli.Context) (err error) {
			var script string
			switch strings.Join(c.Args().Slice(), " ") {
			case "bash":
				script = bashCompletion(c.App)
			case "zsh":
				script = "(( $+functions[compdef] )) || { autoload -U compinit && compinit }\n" +
					"autoload -U bashcompinit && bashcompinit\n" + bashCompletion(c.App)
			case "fish":
				script, err = c.App.ToFishCompletion()
			default:
				err = usageError(c, errors.New("completion wants bash, zsh or fish"), true)
			}
			if err == nil {
				_, err = io.WriteString(s.console, script)
			}
			return err
		},
	}
}

// bashCompletion also offers flags' values, which urfave/cli's own cannot.
func bashCompletion(app *cli.App) string {
	var commands []string
	var cases strings.Builder
	offer := func(pattern string, words []string) {
		fmt.Fprintf(&cases, "\t%s) words='%s' ;;\n", pattern, strings.Join(words, " "))
	}
	for _, flag := range slices.Sorted(maps.Keys(choices)) {
		offer("*,--"+flag+",*", choices[flag])
	}
	for _, command := range app.VisibleCommands() {
		commands = append(commands, command.Name)
		flags := []string{"--help"}
		for _, flag := range command.Flags {
			flags = append(flags, "--"+flag.Names()[0])
		}
		offer(command.Name+",*,-*", slices.Compact(flags))
	}
	offer("judge,judge,*", slices.Sorted(maps.Keys(judge.Problems)))
	offer("completion,completion,*", []string{"bash", "zsh", "fish"})
	return `_satgrid() {
	local word=${COMP_WORDS[COMP_CWORD]} words=
	case ${COMP_WORDS[1]},${COMP_WORDS[COMP_CWORD-1]},$word in
` + cases.String() + `	esac
	[ "$COMP_CWORD" = 1 ] && words='` + strings.Join(commands, " ") + ` --help --version'
	COMPREPLY=($(compgen -W "$words" -- "$word"))
}
complete -o default -F _satgrid satgrid
`
}
