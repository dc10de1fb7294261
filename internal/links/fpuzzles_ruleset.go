package links

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// The key "ruleset" tells players the rules in words.

// sentences returns what Export writes in the ruleset of a puzzle.
func (im Imported) sentences() []string {
	houses := "row, column and region"
	if im.Shape.Kind == puzzle.KindLatin {
		houses = "row and column"
	}
	all := []string{fmt.Sprintf("Each %s holds the numbers 1 to %d.", houses, im.Shape.Size)}

	// A fault in the lines is reported when they are applied.
	lines, _ := rules.Parse(im.Shape, im.Rules)
	byWord := map[string][]rules.Line{}
	for _, l := range lines {
		byWord[l.Word] = append(byWord[l.Word], l)
	}
	for _, v := range table {
		if own := byWord[v.word]; len(own) > 0 {
			all = append(all, v.legend()+rules.Says(im.Shape, own))
		}
	}
	if im.Marks != nil {
		all = append(all, rules.MarksSentence)
	}
	return all
}

// legend returns what goes before v's sentence, if anything.
func (v variant) legend() string {
	for _, k := range v.keys {
		if k.legend != "" {
			return k.legend + ": "
		}
	}
	return ""
}

// unreadProse returns a ruleset without the sentences that Export writes for the
// rules that were read. What is left may hold rules that were not.
func (im Imported) unreadProse(ruleset string) string {
	known := im.sentences()
	var unread []string
	for line := range strings.SplitSeq(ruleset, "\n") {
		if !slices.Contains(known, line) {
			unread = append(unread, line)
		}
	}
	return strings.TrimSpace(strings.Join(unread, "\n"))
}
