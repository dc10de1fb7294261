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
	page.request(".SH SYNOPSIS\n.B satgrid\nCOMMAND [FLAG...] [ARGUMENT...]\n.br\n.B satgrid\n%s", roff("--help | --version"))
	page.request(".SH DESCRIPTION")
	page.prose(app.Description)

	page.request(".SH COMMANDS")
	shared := map[string][]cli.Flag{}
	for _, command := range app.VisibleCommands() {
		page.request(".SS %s", roff(strings.TrimSpace(command.Name+" "+command.ArgsUsage)))
		page.prose(strings.ToUpper(command.Usage[:1]) + command.Usage[1:] + ".\n\n" + command.Description)
		var others []string
		for _, flag := range ownFlags(command) {
			category := flag.(cli.CategorizableFlag).GetCategory()
			if category == "" {
				page.flag(flag)
				continue
			}
			others = append(others, "--"+flag.Names()[0])
			if !slices.ContainsFunc(shared[category], func(f cli.Flag) bool { return f.String() == flag.String() }) {
				shared[category] = append(shared[category], flag)
			}
		}
		if others != nil {
			page.prose("Shared flags: " + strings.Join(others, ", ") + ".")
		}
	}

	page.request(".SH SHARED FLAGS")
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

type manual struct{ strings.Builder }

func (m *manual) request(format string, args ...any) { fmt.Fprintf(m, format+"\n", args...) }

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
		if name, special := roffNames[r]; special {
			escaped.WriteString(name)
		} else if r > '~' {
			fmt.Fprintf(&escaped, `\[u%04X]`, r)
		} else {
			escaped.WriteRune(r)
		}
	}
	return escaped.String()
}

var roffNames = map[rune]string{'\\': `\e`, '-': `\-`, '\'': `\(aq`, '"': `\(dq`, '`': `\(ga`, '^': `\(ha`, '~': `\(ti`}
