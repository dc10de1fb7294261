package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"
)

// Manual returns the page satgrid(1) in roff. It says what --help says, whereas
// the page of urfave/cli lacks the commands' descriptions and repeats their flags.
func Manual() string {
	app := new(session).app()
	var page manual
	page.request(`.TH SATGRID 1 "" "satgrid %s"`, release)
	page.request(".nr HY 0\n.nh\n.ad l") // a hyphen would seem part of a flag
	page.request(".SH NAME\nsatgrid \\- %s", roff(app.Usage))
	page.request(".SH SYNOPSIS\n.B satgrid\nCOMMAND [FLAG...] [ARGUMENT...]")
	page.request(".br\n.B satgrid\n%s", roff("--help | --version"))
	page.request(".SH DESCRIPTION")
	page.prose(app.Description)

	page.request(".SH COMMANDS")
	for _, command := range app.VisibleCommands() {
		page.command(command)
	}

	page.request(".SH SHARED FLAGS")
	shared := sharedFlags(app)
	for _, category := range slices.Sorted(maps.Keys(shared)) {
		page.request(".SS %s", roff(category))
		for _, flag := range shared[category] {
			page.flag(flag)
		}
	}

	page.request(".SH SEE ALSO")
	page.prose("README.md and the docs folder, which come with satgrid.")
	return page.String()
}

// sharedFlags returns the flags of each category, once each however many commands have them.
func sharedFlags(app *cli.App) map[string][]cli.Flag {
	byCategory := map[string][]cli.Flag{}
	for _, command := range app.VisibleCommands() {
		for _, flag := range flagsWithoutHelp(command) {
			category := categoryOf(flag)
			isSame := func(other cli.Flag) bool { return other.String() == flag.String() }
			if category != "" && !slices.ContainsFunc(byCategory[category], isSame) {
				byCategory[category] = append(byCategory[category], flag)
			}
		}
	}
	return byCategory
}

// categoryOf returns the heading of a shared flag, or "" for a command's own.
func categoryOf(flag cli.Flag) string { return flag.(cli.CategorizableFlag).GetCategory() }

// A manual is a page of roff as it is written.
type manual struct{ strings.Builder }

// request adds a line of roff, or several.
func (m *manual) request(format string, args ...any) { fmt.Fprintf(m, format+"\n", args...) }

// command describes a command and its own flags, and only names its shared ones.
func (m *manual) command(command *cli.Command) {
	m.request(".SS %s", roff(strings.TrimSpace(command.Name+" "+command.ArgsUsage)))
	summary := strings.ToUpper(command.Usage[:1]) + command.Usage[1:] + "."
	m.prose(summary + "\n\n" + command.Description)
	var shared []string
	for _, flag := range flagsWithoutHelp(command) {
		if categoryOf(flag) == "" {
			m.flag(flag)
		} else {
			shared = append(shared, "--"+flagName(flag))
		}
	}
	if len(shared) > 0 {
		m.prose("Shared flags: " + commaList(shared) + ".")
	}
}

// prose sets paragraphs. An indented line is an example or a row of a table.
func (m *manual) prose(text string) {
	for paragraph := range strings.SplitSeq(strings.TrimSpace(text), "\n\n") {
		m.request(".PP")
		for line := range strings.SplitSeq(paragraph, "\n") {
			if strings.HasPrefix(line, " ") {
				m.request(".EX\n%s\n.EE", roff(line))
			} else {
				m.request("%s", roff(line))
			}
		}
	}
}

func (m *manual) flag(f cli.Flag) {
	name, meaning, _ := strings.Cut(f.String(), "\t")
	m.request(".TP\n.B %s\n%s", roff(name), roff(meaning))
}

// roff escapes a line so that it prints as it is, and can be pasted into a shell.
func roff(line string) string {
	var escaped strings.Builder
	if strings.HasPrefix(line, ".") {
		escaped.WriteString(`\&`)
	}
	for _, r := range line {
		name, isSpecial := roffNames[r]
		switch {
		case isSpecial:
			escaped.WriteString(name)
		case r > '~': // past printable ASCII
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		default:
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

// roffNames holds the characters that roff would obey, or set as others that look alike.
var roffNames = map[rune]string{
	'\\': `\e`,
	'-':  `\-`,
	'\'': `\(aq`,
	'"':  `\(dq`,
	'`':  `\(ga`,
	'^':  `\(ha`,
	'~':  `\(ti`,
}
