package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// flagsFirst moves a command's flags in front of its other arguments, where
// urfave/cli looks for them.
func flagsFirst(app *cli.App, args []string) []string {
	if len(args) < 3 || app.Command(args[1]) == nil {
		return args
	}
	command := app.Command(args[1])
	var flags, operands []string
	for rest := args[2:]; len(rest) > 0; {
		arg, width := rest[0], 1
		switch {
		case arg == "--":
			operands, width = append(operands, rest[1:]...), len(rest)
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case arg == "--help" || arg == "-h":
			return []string{args[0], args[1], arg}
		case !takesValue(command, strings.TrimLeft(arg, "-")):
			flags = append(flags, arg)
		case len(rest) == 1:
			return []string{args[0], args[1], arg} // for the message that its value is missing
		default:
			flags, width = append(flags, rest[:2]...), 2
		}
		rest = rest[width:]
	}
	return slices.Concat(args[:2], flags, []string{"--"}, operands)
}

func takesValue(command *cli.Command, name string) bool {
	return slices.ContainsFunc(command.Flags, func(f cli.Flag) bool {
		return slices.Contains(f.Names(), name) && f.(cli.DocGenerationFlag).TakesValue()
	})
}
