package render

import (
	"cmp"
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
func (p *textPrinter) explanation(t *job.Task, a job.Answer) {
	if !a.Status.Decided() {
		p.line(a.Status.Word())
		return
	}
	r, e := &t.Record, a.Explanation
	marked := slices.Concat(e.Conflict.Cells, e.Redundant)
	p.buf = notation.AppendFramed(p.buf, r.Shape, func(c puzzle.Cell) notation.Label {
		i := r.Shape.Index(c)
		values, inQuestion := []puzzle.Value{r.Clues[i]}, slices.Contains(marked, c)
		switch {
		case e.Candidates != nil:
			values, inQuestion = slices.Collect(e.Candidates[i].All()), e.Candidates[i].Len() > 1
		case inQuestion && r.Clues[i] == puzzle.Blank:
			values = slices.Collect(r.Marks[i].All())
		}
		text := cmp.Or(valuesText(values, r), ".")
		if inQuestion {
			text = "[" + text + "]"
		}
		return notation.Label{Text: text, Bold: inQuestion && p.Colour}
	})
	for _, sentence := range sentences(t, a) {
		p.line(sentence)
	}
}

func valuesText(values []puzzle.Value, r *format.Record) string {
	symbols := make([]string, len(values))
	for i, v := range values {
		symbols[i] = notation.Style(r.Style).Symbol(v)
	}
	if r.Style.Symbols == "" && r.Shape.MaxValue() > 9 {
		return strings.Join(symbols, ",")
	}
	return strings.Join(symbols, "")
}

// sentences puts an explanation into words, with the verdict first.
func sentences(t *job.Task, a job.Answer) []string {
	e := a.Explanation
	switch {
	case a.Status == job.None:
		return append([]string{"No solution: " + conflictText(t, a) + "."}, suspectsText(e)...)
	case a.Status == job.Multiple && t.Settings.Fixes:
		return append(multipleText(&t.Record, a), fixesText(&t.Record, a.Fixes))
	case a.Status == job.Multiple:
		return multipleText(&t.Record, a)
	}
	var spare []string
	if len(e.Redundant) > 0 {
		spare = append(spare, anyOne("clue", names(e.Redundant)))
	}
	if rules := redundantRules(t, a); len(rules) > 0 {
		for i, line := range rules {
			rules[i] = `"` + line + `"`
		}
		spare = append(spare, anyOne("rule", rules))
	}
	if spare == nil {
		return []string{"Unique and minimal: every clue is needed."}
	}
	for i, what := range spare {
		spare[i] = "Unique, and still unique without " + what + "."
	}
	return spare
}

func anyOne(noun string, items []string) string {
	return plural(len(items), "the "+noun, "any one of the "+noun+"s") + " " + list(items, "or")
}

// redundantRules is never nil, so that JSON has [] for it.
func redundantRules(t *job.Task, a job.Answer) []string {
	lines := make([]string, len(a.RedundantRules))
	for i, index := range a.RedundantRules {
		lines[i] = t.Record.Rules[index].Text
	}
	return lines
}

func fixesText(r *format.Record, fixes []explain.Clue) string {
	if len(fixes) == 0 {
		return "Single clues that make it unique: none."
	}
	clues := make([]string, len(fixes))
	for i, fix := range fixes {
		clues[i] = clueText(r, fix.Cell, fix.Value)
	}
	return "Single clues that make it unique: " + list(clues, "or") + "."
}

func clueText(r *format.Record, c puzzle.Cell, v puzzle.Value) string {
	return fmt.Sprintf("%v=%s", c, notation.Style(r.Style).Symbol(v))
}

func conflictText(t *job.Task, a job.Answer) string {
	e := a.Explanation
	if a.Message != "" && len(e.Conflict.Cells) == 2 {
		return a.Message
	}
	parts := a.RuleNames
	if n := len(e.Conflict.Cells); n > 0 {
		parts = append([]string{plural(n, "the clue ", "the clues ") + list(names(e.Conflict.Cells), "and")}, parts...)
	}
	switch len(e.Conflict.Cells) + len(a.RuleNames) {
	case 0:
		return fmt.Sprintf("no %dx%[1]d grid keeps to the basic rules, whatever the clues", t.Record.Shape.Size)
	case 1:
		return parts[0] + " cannot hold in any grid"
	}
	if len(e.Conflict.Cells) > 0 && len(a.RuleNames) > 0 {
		return parts[0] + " cannot hold together with " + list(a.RuleNames, "and")
	}
	return list(parts, "and") + " cannot hold together"
}

func suspectsText(e *explain.Explanation) []string {
	switch {
	case len(e.Suspects) > 0:
		return []string{"Likely typing mistake: " + list(names(e.Suspects), "or") + ". Without " +
			plural(len(e.Suspects), "it", "any one of them") + " the puzzle has a solution."}
	case len(e.Conflict.Cells) > 0:
		return []string{"Removing a single clue is not enough to give it one."}
	}
	return nil
}

func multipleText(r *format.Record, a job.Answer) []string {
	open := 0
	for _, values := range a.Explanation.Candidates {
		if values.Len() > 1 {
			open++
		}
	}
	var clues []string
	for _, c := range a.Explanation.Additions {
		clues = append(clues, clueText(r, c, a.Solution[r.Shape.Index(c)]))
	}
	return []string{
		fmt.Sprintf("Several solutions: they differ in the %s, and each value shown there is in some solution.",
			plural(open, "marked cell", fmt.Sprint(open, " marked cells"))),
		"Adding " + list(clues, "and") + " makes the puzzle unique.",
	}
}

// names is never nil, so that JSON has [] for it.
func names(cells []puzzle.Cell) []string {
	out := make([]string, len(cells))
	for i, c := range cells {
		out[i] = c.String()
	}
	return out
}

func list(items []string, conjunction string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
	}
	return strings.Join(items, "")
}

func plural(n int, one, many string) string {
	if n == 1 {
		return one
	}
	return many
}
