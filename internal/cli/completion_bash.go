package cli

import (
	"fmt"
	"strings"

	"github.com/urfave/cli/v2"
)

// bashScript takes the cases for "COMMAND PREVIOUS WORD", and the commands.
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
	add := func(pattern string, o offer) {
		if o.isList {
			fmt.Fprintf(&cases, "\t%s) words='%s' list=1 ;;\n", pattern, o.words)
		} else if o.words != "" {
			fmt.Fprintf(&cases, "\t%s) words='%s' ;;\n", pattern, o.words)
		}
	}
	for _, command := range app.VisibleCommands() {
		commands = append(commands, command.Name)
		flags := "--help"
		for _, flag := range ownFlags(command) {
			name := flag.Names()[0]
			flags += " --" + name
			add(fmt.Sprintf("'%s --%s '*", command.Name, name), valueOffer(command.Name, name))
		}
		add(fmt.Sprintf("'%s '*' -'*", command.Name), offer{words: flags})
		add(fmt.Sprintf("'%s %[1]s '*", command.Name), operandOffer(command.Name))
	}
	return fmt.Sprintf(bashScript, &cases, strings.Join(commands, " "))
}

func zshCompletion(app *cli.App) string {
	return "(( $+functions[compdef] )) || { autoload -U compinit && compinit }\n" +
		"autoload -U bashcompinit && bashcompinit\n" + bashCompletion(app)
}
