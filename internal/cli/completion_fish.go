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
		if o := operandOffer(command.Name); o.words != "" {
			add("__satgrid_after "+command.Name, "-f -a "+fishQuote(o.words))
		}
		for _, flag := range ownFlags(command) {
			add("__satgrid_in "+command.Name, fishFlag(command.Name, flag.(cli.DocGenerationFlag)))
		}
	}
	return script.String()
}

func fishFlag(command string, flag cli.DocGenerationFlag) string {
	name := flag.Names()[0]
	options := fmt.Sprintf("-l %s -d %s", name, fishQuote(strings.ReplaceAll(flag.GetUsage(), "`", "")))
	switch o := valueOffer(command, name); {
	case o.isList:
		return options + " -x -a " + fishQuote("(__satgrid_list "+o.words+")")
	case o.orFile:
		return options + " -r -a " + fishQuote(o.words)
	case o.words != "":
		return options + " -x -a " + fishQuote(o.words)
	case flag.TakesValue():
		return options + " -r"
	}
	return options
}

func fishQuote(text string) string {
	return "'" + strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace(text) + "'"
}
