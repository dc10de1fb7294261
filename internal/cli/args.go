package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// flagsFirst moves a command's flags in front of its other arguments, where
// urfave/cli looks for them. args begin with the program and the command.
func flagsFirst(app *cli.App, args []string) []string {
	if len(args) < 3 {
		return args
	}
	command := app.Command(args[1])
	if command == nil {
		return args
	}
	head := args[:2]
	rest := args[2:]
	var flags, operands []string
	for len(rest) > 0 {
		arg := rest[0]
		rest = rest[1:]
		switch {
		case arg == "--":
			operands = append(operands, rest...)
			rest = nil
		case arg == "-" || !strings.HasPrefix(arg, "-"):
			operands = append(operands, arg)
		case arg == "--help" || arg == "-h":
			return slices.Concat(head, []string{arg})
		case !takesValue(command, strings.TrimLeft(arg, "-")):
			flags = append(flags, arg)
		case len(rest) == 0:
			// Its value is missing. urfave/cli says so only if nothing follows the flag.
			return slices.Concat(head, []string{arg})
		default:
			flags = append(flags, arg, rest[0])
			rest = rest[1:]
		}
	}
	return slices.Concat(head, flags, []string{"--"}, operands)
}

// takesValue reports whether the command has a flag of this name that wants a value.
func takesValue(command *cli.Command, name string) bool {
	flag, found := findFlag(command, name).(cli.DocGenerationFlag)
	return found && flag.TakesValue()
}
