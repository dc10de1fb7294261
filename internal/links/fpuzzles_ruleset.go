package links

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// The key "ruleset" tells players the rules in words.

// sentences returns what Export writes in the ruleset of a puzzle.
func (im Imported) sentences() []string {
	all := []string{basicSentence(im.Shape)}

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

// basicSentence tells the basic rules of a board that was read from f-puzzles.
func basicSentence(shape puzzle.Shape) string {
	switch {
	case shape.Kind == puzzle.KindFree:
		return "No number repeats in a region."
	case geometry.IsCustom(shape): // It has small regions.
		return fmt.Sprintf("Each row and column holds the numbers 1 to %d. No number repeats in a region.", shape.Size)
	case shape.Kind == puzzle.KindLatin:
		return fmt.Sprintf("Each row and column holds the numbers 1 to %d.", shape.Size)
	}
	return fmt.Sprintf("Each row, column and region holds the numbers 1 to %d.", shape.Size)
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
