package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// fishPrelude looks only at the second word, as a file may have a command's name.
const fishPrelude = `function __satgrid_in
	set -l words (commandline -opc)
	test "$words[2]" = "$argv"
end
function __satgrid_after
	set -l words (commandline -opc)
	test "$words[2..-1]" = "$argv"
end
function __satgrid_list
	set -l typed (commandline -ct | string replace -r -- '^--[^=]*=' '' | string replace -r -- '[^,]*$' '')
	printf '%s\n' "$typed"$argv
end
complete -c satgrid -s h -l help -d 'show help'
complete -c satgrid -n __satgrid_in -s v -l version -d 'print the version'
`

func fishCompletion(app *cli.App) string {
	var script strings.Builder
	script.WriteString(fishPrelude)
	add := func(condition, options string) {
		fmt.Fprintf(&script, "complete -c satgrid -n '%s' %s\n", condition, options)
	}
	for _, command := range app.VisibleCommands() {
		add("__satgrid_in", fmt.Sprintf("-f -a %s -d %s", command.Name, fishQuote(command.Usage)))
		operands := operandChoices(command)
		if len(operands.words) > 0 {
			add("__satgrid_after "+command.Name, "-f -a "+fishQuote(operands.shellWords()))
		}
		for _, flag := range flagsWithoutHelp(command) {
			add("__satgrid_in "+command.Name, fishFlag(flag.(cli.DocGenerationFlag)))
		}
	}
	return script.String()
}

// fishFlag returns the options of fish's "complete" for a flag. Of those, -r says that it
// takes a value, -x that it takes one which is not a file, and -a lists the values.
func fishFlag(flag cli.DocGenerationFlag) string {
	usage := strings.ReplaceAll(flag.GetUsage(), "`", "")
	options := fmt.Sprintf("-l %s -d %s", flagName(flag), fishQuote(usage))
	values := choicesOf(flag)
	switch {
	case values.isList:
		return options + " -x -a " + fishQuote("(__satgrid_list "+values.shellWords()+")")
	case values.orFile:
		return options + " -r -a " + fishQuote(values.shellWords())
	case len(values.words) > 0:
		return options + " -x -a " + fishQuote(values.shellWords())
	case flag.TakesValue():
		return options + " -r"
	default:
		return options
	}
}

func fishQuote(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(text) + "'"
}
