package links

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// sentences returns what a link's ruleset says of the puzzle that it is read as.
func (im Imported) sentences() []string {
	units := "row, column and region"
	if im.Shape.Kind == puzzle.KindLatin {
		units = "row and column"
	}
	all := []string{fmt.Sprintf("Each %s holds the numbers 1 to %d.", units, im.Shape.Size)}
	lines, _ := rules.Parse(im.Shape, im.Rules) // a fault is reported when they are applied
	byWord := map[string][]rules.Line{}
	for _, l := range lines {
		byWord[l.Word] = append(byWord[l.Word], l)
	}
	for _, e := range table {
		if same := byWord[e.word]; same != nil {
			all = append(all, e.legend()+rules.Says(im.Shape, same))
		}
	}
	if im.Marks != nil {
		all = append(all, rules.MarksSentence)
	}
	return all
}

// legend returns what goes before e's sentence in a link, if anything.
func (e variant) legend() string {
	for _, k := range e.keys {
		if k.legend != "" {
			return k.legend + ": "
		}
	}
	return ""
}

// unreadProse returns a ruleset without what Export says of the rules that were read.
func (im Imported) unreadProse(ruleset string) string {
	known := im.sentences()
	lines := slices.DeleteFunc(strings.Split(ruleset, "\n"), func(line string) bool { return slices.Contains(known, line) })
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
