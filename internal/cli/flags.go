package cli

import (
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// switchFlag returns a flag without a value. The category is its heading in the help, and
// is empty for a command's own flag.
func switchFlag(name, category, usage string) cli.Flag {
	return &cli.BoolFlag{Name: name, Category: category, Usage: usage, DisableDefaultText: true}
}

// A fullFlag has all that urfave/cli may ask of a flag, so that wrapping one hides nothing.
type fullFlag interface {
	cli.ActionableFlag
	cli.CategorizableFlag
	cli.DocGenerationFlag
	cli.RequiredFlag
}

// A choiceFlag is a flag that knows its values, so that shells can offer them.
// It does not refuse others: that is left to the code that reads it.
type choiceFlag struct {
	fullFlag
	choices
}

// choices are the words that may come next on a command line.
type choices struct {
	words  []string
	isList bool // several may be joined by commas
	orFile bool // a path will do too
}

// withChoices returns a flag that takes one of the words.
func withChoices(words []string, flag fullFlag) *choiceFlag {
	return &choiceFlag{fullFlag: flag, choices: choices{words: words}}
}

// withListOf returns a flag that takes some of the words, joined by commas.
func withListOf(words []string, flag fullFlag) *choiceFlag {
	list := withChoices(words, flag)
	list.isList = true
	return list
}

// listIn returns the words that a flag of withListOf was given.
func listIn(c *cli.Context, name string) []string {
	return strings.FieldsFunc(c.String(name), func(r rune) bool { return r == ',' || r == ' ' })
}

// choicesOf returns the choices of a flag. They have no words unless it is a choiceFlag.
func choicesOf(flag cli.Flag) choices {
	if f, ok := flag.(*choiceFlag); ok {
		return f.choices
	}
	return choices{}
}

// findFlag returns the command's flag of that name, or nil.
func findFlag(command *cli.Command, name string) cli.Flag {
	for _, flag := range command.Flags {
		if slices.Contains(flag.Names(), name) {
			return flag
		}
	}
	return nil
}

func flagName(flag cli.Flag) string { return flag.Names()[0] }

// flagsWithoutHelp leaves out --help, which urfave/cli adds only to the running command.
func flagsWithoutHelp(command *cli.Command) []cli.Flag {
	return slices.DeleteFunc(command.VisibleFlags(), func(f cli.Flag) bool { return f == cli.HelpFlag })
}

// names returns values of any string type as plain strings.
func names[T ~string](values ...T) []string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = string(v)
	}
	return words
}

// commaList joins words for help or for a message.
func commaList(words []string) string { return strings.Join(words, ", ") }
