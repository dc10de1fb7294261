package render

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/explain"
	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// explanation draws the grid with the cells in question marked, and says what
// the marks mean.
func (p *textPrinter) explanation(t *job.Task, a *job.Answer) {
	if !a.Status.Decided() {
		p.line(a.Status.Word())
		return
	}
	r := &t.Record
	p.buf = notation.AppendFramed(p.buf, t.Board(), func(c puzzle.Cell) notation.Label {
		values, marked := explainedCell(r, a.Explanation, c)
		text := valuesText(r, values)
		if !marked {
			return notation.Label{Text: text}
		}
		return notation.Label{Text: "[" + text + "]", Bold: p.Colour}
	})
	for _, sentence := range sentences(t, a) {
		p.line(sentence)
	}
}

// explainedCell returns the values to show in a cell, and whether the explanation is about it.
func explainedCell(r *format.Record, e *job.Explanation, c puzzle.Cell) (values []puzzle.Value, marked bool) {
	i := r.Shape.Index(c)
	if e.Candidates != nil {
		return slices.Collect(e.Candidates[i].All()), e.Candidates[i].Len() > 1
	}
	marked = slices.Contains(e.Conflict.Cells, c) || slices.Contains(e.Redundant, c)
	if marked && r.Clues[i] == puzzle.Blank { // so it is the cell's pencil marks that are in question
		return slices.Collect(r.Marks[i].All()), true
	}
	return []puzzle.Value{r.Clues[i]}, marked
}

// valuesText runs values together, with commas only if one could take two digits.
func valuesText(r *format.Record, values []puzzle.Value) string {
	if len(values) == 0 {
		return "."
	}
	symbols := make([]string, len(values))
	for i, v := range values {
		symbols[i] = notation.Style(r.Style).Symbol(v, r.Shape)
	}
	if !notation.Style(r.Style).HasShortSymbols(r.Shape) {
		return strings.Join(symbols, ",")
	}
	return strings.Join(symbols, "")
}

// sentences puts an explanation into words, with the verdict first. Package format knows how
// each one starts, and so does not take it for a rule when the grid is read back.
func sentences(t *job.Task, a *job.Answer) []string {
	switch a.Status {
	case job.None:
		return append(noSolutionSentences(t, a), ruleFixSentences(a)...)
	case job.Multiple:
		return multipleSentences(t, a)
	default:
		return uniqueSentences(t, a)
	}
}

func noSolutionSentences(t *job.Task, a *job.Answer) []string {
	e := a.Explanation
	verdict := "No solution: " + conflictText(t, a) + "."
	switch {
	case len(e.Suspects) > 0:
		mistake := fmt.Sprintf("Likely typing mistake: %s. Without %s the puzzle has a solution.",
			list(cellNames(e.Suspects), "or"), plural(len(e.Suspects), "it", "any one of them"))
		return []string{verdict, mistake}
	case len(e.Conflict.Cells) > 0:
		return []string{verdict, "Removing a single clue is not enough to give it one."}
	default:
		return []string{verdict}
	}
}

// conflictText says which clues and rules cannot hold together.
func conflictText(t *job.Task, a *job.Answer) string {
	cells := a.Explanation.Conflict.Cells
	if len(cells) == 2 && a.Message != "" { // two clues clash, and the message says where
		return a.Message
	}
	clues := plural(len(cells), "the clue ", "the clues ") + list(cellNames(cells), "and")
	names := a.Explanation.RuleNames
	rules := list(names, "and")
	switch {
	case len(cells) > 0 && len(names) > 0:
		return clues + " cannot hold together with " + rules
	case len(cells) > 0:
		return clues + cannotHold(len(cells))
	case len(names) > 0:
		return rules + cannotHold(len(names))
	default:
		shape := t.Record.Shape
		return fmt.Sprintf("no %dx%d grid keeps to the basic rules, whatever the clues", shape.Size, shape.Cols())
	}
}

func cannotHold(n int) string {
	return plural(n, " cannot hold in any grid", " cannot hold together")
}

func multipleSentences(t *job.Task, a *job.Answer) []string {
	open := 0
	for _, values := range a.Explanation.Candidates {
		if values.Len() > 1 {
			open++
		}
	}
	marked := plural(open, "marked cell", fmt.Sprint(open, " marked cells"))
	text := []string{
		"Several solutions: they differ in the " + marked + ", and each value shown there is in some solution.",
		"Adding " + list(clueTexts(&t.Record, additions(t, a)), "and") + " makes the puzzle unique.",
	}
	if !t.Settings.Fixes {
		return text
	}
	fixes := "none"
	if len(a.Explanation.Fixes) > 0 {
		fixes = list(clueTexts(&t.Record, a.Explanation.Fixes), "or")
	}
	singles := "Single clues that make it unique: " + fixes + "."
	if kinds := t.Settings.FixKinds; len(kinds) > 0 && len(a.Explanation.RuleFixes) == 0 {
		singles += " Single " + list(kinds, "or") + " rules that do: none of those tried."
	}
	text = append(text, singles)
	return append(text, ruleFixSentences(a)...)
}

// ruleFixSentences has one for each fix, as there may be hundreds to look through.
func ruleFixSentences(a *job.Answer) []string {
	var text []string
	for _, fix := range a.Explanation.RuleFixes {
		text = append(text, fmt.Sprintf("Adding rule %q (%v) makes the puzzle unique.", fix.Line, fix.Rating))
	}
	return text
}

// additions returns the clues that together would leave only the answer's solution.
func additions(t *job.Task, a *job.Answer) []explain.Clue {
	var clues []explain.Clue
	for _, c := range a.Explanation.Additions {
		clues = append(clues, explain.Clue{Cell: c, Value: a.Solution[t.Record.Shape.Index(c)]})
	}
	return clues
}

// clueTexts writes each clue like r1c2=3.
func clueTexts(r *format.Record, clues []explain.Clue) []string {
	texts := make([]string, len(clues))
	for i, clue := range clues {
		texts[i] = fmt.Sprintf("%v=%s", clue.Cell, notation.Style(r.Style).Symbol(clue.Value, r.Shape))
	}
	return texts
}

func uniqueSentences(t *job.Task, a *job.Answer) []string {
	clues := cellNames(a.Explanation.Redundant)
	var rules []string
	for _, line := range redundantRules(t, a) {
		rules = append(rules, `"`+line+`"`)
	}
	if len(clues) == 0 && len(rules) == 0 {
		return []string{"Unique and minimal: every clue is needed."}
	}
	var text []string
	if len(clues) > 0 {
		text = append(text, stillUniqueWithout("clue", clues))
	}
	if len(rules) > 0 {
		text = append(text, stillUniqueWithout("rule", rules))
	}
	return text
}

func stillUniqueWithout(noun string, items []string) string {
	which := plural(len(items), "the "+noun, "any one of the "+noun+"s")
	return "Unique, and still unique without " + which + " " + list(items, "or") + "."
}

// redundantRules returns the rule lines that could go. It is never nil, so that JSON has [] for it.
func redundantRules(t *job.Task, a *job.Answer) []string {
	lines := make([]string, len(a.Explanation.RedundantRules))
	for i, index := range a.Explanation.RedundantRules {
		lines[i] = t.Record.Rules[index].Text
	}
	return lines
}

// cellNames is never nil, so that JSON has [] for it.
func cellNames(cells []puzzle.Cell) []string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.String()
	}
	return names
}

// list joins items as a sentence does: "a, b and c".
func list(items []string, conjunction string) string {
	switch len(items) {
	case 0:
		return ""
	case 1:
		return items[0]
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
