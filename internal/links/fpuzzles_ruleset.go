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

// inFull starts a sentence that lists rule lines.
const inFull = "In full, where r2c3 is row 2, column 3: "

// sentences returns what Export writes in the ruleset of a puzzle.
func (im Imported) sentences() []string {
	all := []string{basicSentence(im.Shape)}

	// A fault in the lines is reported when they are applied.
	lines, _ := rules.Parse(im.Shape, im.Rules)
	byWord := map[string][]rules.Line{}
	for _, l := range lines {
		byWord[l.Word] = append(byWord[l.Word], l)
	}
	doubtful := map[string][]string{}
	for _, l := range inDoubt(im.Shape, lines) {
		doubtful[l.Word] = append(doubtful[l.Word], l.String())
	}
	for _, v := range table {
		if own := byWord[v.word]; len(own) > 0 {
			all = append(all, v.legend()+rules.Says(im.Shape, own))
		}
		if own := doubtful[v.word]; len(own) > 0 {
			all = append(all, inFull+strings.Join(own, "; "))
		}
	}
	if im.Marks != nil {
		all = append(all, rules.MarksSentence)
	}
	return append(all, remarks(byWord)...)
}

// remarks returns the sentences that keep a player from misreading the drawing.
func remarks(byWord map[string][]rules.Line) []string {
	has := func(word string) bool { return byWord[word] != nil }
	var all []string
	isPill := func(arrow rules.Line) bool { return len(arrow.Head) > 1 }
	if slices.ContainsFunc(byWord["arrow"], isPill) {
		all = append(all, "An oval holds one number, read from the left or from the top.")
	}
	switch {
	case (has("white") || has("black")) && !has("nonconsecutive") && !has("negative black"):
		all = append(all, "Not every possible dot need be shown.")
	case has("white") && !has("nonconsecutive"):
		all = append(all, "Not every possible white dot need be shown.")
	case has("black") && !has("negative black"):
		all = append(all, "Not every possible black dot need be shown.")
	}
	if (has("x") || has("v")) && !has("negative xv") {
		all = append(all, "Not every possible X or V need be shown.")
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
	if ruleset == "" {
		return ""
	}
	known := im.sentences()
	var unread []string
	for line := range strings.SplitSeq(ruleset, "\n") {
		if !slices.Contains(known, line) {
			unread = append(unread, line)
		}
	}
	return strings.TrimSpace(strings.Join(unread, "\n"))
}
