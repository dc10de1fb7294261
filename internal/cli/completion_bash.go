package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// bashScript is a format with two verbs: for the cases that match "COMMAND PREVIOUS WORD",
// and for the names of the commands.
// bash cuts --flag=value into three words, and zsh leaves it whole.
const bashScript = `_satgrid() {
	local word=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD-1]} words= list= typed= each
	case $previous,$word in
	--*,=) word= ;;
	=,*) previous=${COMP_WORDS[COMP_CWORD-2]} ;;
	*,--*=*) previous=${word%%%%=*} typed=${word%%%%=*}= word=${word#*=} ;;
	esac
	case "${COMP_WORDS[1]} $previous $word" in
%s	esac
	[ "$COMP_CWORD" = 1 ] && words='%s --help --version'
	[ -n "$list" ] && typed=$typed${word%%"${word##*,}"} word=${word##*,}
	COMPREPLY=()
	for each in $words; do
		case $each in "$word"*) COMPREPLY+=("$typed$each") ;; esac
	done
}
complete -o default -F _satgrid satgrid
`

func bashCompletion(app *cli.App) string {
	var commands []string
	var cases strings.Builder
	for _, command := range app.VisibleCommands() {
		commands = append(commands, command.Name)
		flags := []string{"--help"}
		for _, flag := range flagsWithoutHelp(command) {
			flags = append(flags, "--"+flagName(flag))
			afterFlag := fmt.Sprintf("'%s --%s '*", command.Name, flagName(flag))
			cases.WriteString(bashCase(afterFlag, choicesOf(flag)))
		}
		atDash := fmt.Sprintf("'%s '*' -'*", command.Name)
		cases.WriteString(bashCase(atDash, choices{words: flags}))
		afterCommand := fmt.Sprintf("'%s %[1]s '*", command.Name)
		cases.WriteString(bashCase(afterCommand, operandChoices(command)))
	}
	return fmt.Sprintf(bashScript, &cases, strings.Join(commands, " "))
}

// bashCase returns the case that offers some choices, or "" if they have no words.
func bashCase(pattern string, c choices) string {
	switch {
	case len(c.words) == 0:
		return ""
	case c.isList:
		return fmt.Sprintf("\t%s) words='%s' list=1 ;;\n", pattern, c.shellWords())
	default:
		return fmt.Sprintf("\t%s) words='%s' ;;\n", pattern, c.shellWords())
	}
}

// zshCompletion runs the script for bash, through zsh's own adapter.
func zshCompletion(app *cli.App) string {
	return "(( $+functions[compdef] )) || { autoload -U compinit && compinit }\n" +
		"autoload -U bashcompinit && bashcompinit\n" + bashCompletion(app)
}
