package render

import (
	"satgrid/explain"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
)

// A jsonExplanation has the members that go with the verdict of an explanation.
type jsonExplanation struct {
	Conflict       *jsonConflict `json:"conflict,omitzero"`
	Suspects       []string      `json:"suspects,omitzero"`
	Candidates     jsonGrid      `json:"candidates,omitzero"`
	Additions      []jsonClue    `json:"additions,omitzero"`
	Redundant      []string      `json:"redundant,omitzero"`
	RedundantRules []string      `json:"redundant_rules,omitzero"`
	Fixes          []jsonClue    `json:"fixes,omitzero"`
	RuleFixes      []string      `json:"rule_fixes,omitzero"`
}

type jsonConflict struct {
	Cells []string `json:"cells"`
	Rules []string `json:"rules"`
}

type jsonClue struct {
	Cell  string `json:"cell"`
	Digit int    `json:"value"`
}

func newJSONClue(t *job.Task, clue explain.Clue) jsonClue {
	return jsonClue{Cell: clue.Cell.String(), Digit: t.Record.Shape.Digit(clue.Value)}
}

func newJSONExplanation(t *job.Task, a *job.Answer) *jsonExplanation {
	e := a.Explanation
	out := &jsonExplanation{}
	switch a.Status {
	case job.None:
		out.Conflict = &jsonConflict{
			Cells: cellNames(e.Conflict.Cells),
			Rules: append([]string{}, e.RuleNames...),
		}
		out.Suspects = cellNames(e.Suspects)
	case job.Multiple:
		out.Candidates = notation.JSONSets(e.Candidates, t.Board())
		for _, clue := range additions(t, a) {
			out.Additions = append(out.Additions, newJSONClue(t, clue))
		}
		if t.Settings.Fixes {
			out.Fixes = []jsonClue{}
		}
		for _, clue := range e.Fixes {
			out.Fixes = append(out.Fixes, newJSONClue(t, clue))
		}
		if len(t.Settings.FixKinds) > 0 {
			out.RuleFixes = []string{}
		}
	case job.OneSolution:
		out.Redundant = cellNames(e.Redundant)
		out.RedundantRules = redundantRules(t, a)
	}
	for _, fix := range e.RuleFixes {
		out.RuleFixes = append(out.RuleFixes, fix.Line)
	}
	return out
}
