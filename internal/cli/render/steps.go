package render

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"satgrid/internal/cli/job"
	"satgrid/picture"
	"satgrid/puzzle"
	"satgrid/steps"
)

// This file has the answers of steps and hint, in every format.

// path prints the numbered steps, and then the verdict.
func (p *textPrinter) path(a *job.Answer) {
	for _, line := range stepLines(a.Steps, true) {
		p.line(line)
	}
	p.line(pathSummary(a))
}

func (p *textPrinter) hint(t *job.Task, a *job.Answer) {
	for _, line := range hintLines(t, a) {
		p.line(line)
	}
	if !a.Status.Decided() {
		p.line(a.Status.Word())
	}
}

func stepLines(list []steps.Step, numbered bool) []string {
	lines := make([]string, len(list))
	for i, step := range list {
		lines[i] = step.Technique + ": " + step.Text
		if numbered {
			lines[i] = fmt.Sprintf("%d. %s", i+1, lines[i])
		}
		lines[i] = strings.Map(spaceForControl, lines[i])
	}
	return lines
}

// spaceForControl keeps the text of a user's rule from steering a terminal.
func spaceForControl(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// pathSummary reads like "unique: 54 steps, grade 2.1, hardest x-wing".
func pathSummary(a *job.Answer) string {
	if len(a.Steps) == 0 {
		return a.Status.Word()
	}
	count := fmt.Sprint(len(a.Steps), " steps")
	if len(a.Steps) == 1 {
		count = "1 step"
	}
	hardest := hardestOf(a)
	return fmt.Sprintf("%s: %s, grade %.1f, hardest %s", a.Status.Word(), count, hardest.Grade, hardest.Technique)
}

func hardestOf(a *job.Answer) steps.Step { return steps.Path{Steps: a.Steps}.Hardest() }

// hintLines returns what a hint says, a step to a line.
func hintLines(t *job.Task, a *job.Answer) []string {
	if remark := hintRemark(t, a); remark != "" {
		return []string{remark}
	}
	numbered := len(a.Steps) > 1
	return stepLines(a.Steps, numbered)
}

// hintRemark returns what a hint says in place of steps, or "" if it has steps to show.
func hintRemark(t *job.Task, a *job.Answer) string {
	asked := &t.Settings.Hint
	switch {
	case len(a.Mistakes) == 1:
		return fmt.Sprintf("The entry in %v cannot be right.", a.Mistakes[0])
	case len(a.Mistakes) > 1 && a.Status == job.Multiple:
		return fmt.Sprintf("The entries in %s cannot all be right.", strings.Join(cellNames(a.Mistakes), ", "))
	case len(a.Mistakes) > 1:
		return fmt.Sprintf("The entries in %s cannot be right.", strings.Join(cellNames(a.Mistakes), ", "))
	case a.Possible:
		return fmt.Sprintf("%v can be %s: a solution has it there.", asked.Cell, asked.Digit)
	case len(a.Steps) > 0 && asked.Nudge:
		return strings.Map(spaceForControl, a.Steps[0].Nudge)
	case len(a.Steps) > 0 || !a.Status.Decided():
		return ""
	case a.Status == job.Multiple:
		return "Logic goes no further: each candidate is in one of several solutions."
	default:
		return "The grid is complete."
	}
}

var (
	gradeColumn   = column{name: "grade", value: gradeField}
	hardestColumn = column{name: "hardest", value: hardestField}
	stepsColumn   = column{name: "steps", value: stepsField}
	hintColumn    = column{name: "hint", value: hintField}
)

func hardestField(_ *job.Task, a *job.Answer) string { return hardestOf(a).Technique }
func hintField(t *job.Task, a *job.Answer) string    { return strings.Join(hintLines(t, a), " ") }

func gradeField(_ *job.Task, a *job.Answer) string {
	if len(a.Steps) == 0 && !a.Status.Decided() {
		return ""
	}
	return strconv.FormatFloat(hardestOf(a).Grade, 'f', 1, 64)
}

func stepsField(_ *job.Task, a *job.Answer) string {
	if a.Status == job.Refused {
		return ""
	}
	return strconv.Itoa(len(a.Steps))
}

func pictureOfSteps(t *job.Task, a *job.Answer) picture.Picture {
	pic := picture.Picture{Record: t.Record, Filled: a.Entries, Conflict: a.Mistakes}
	if t.Settings.Question == job.Steps {
		pic.Caption = pathSummary(a)
		pic.Steps = a.Steps
		return pic
	}
	pic.Caption = hintRemark(t, a)
	if pic.Caption == "" {
		pic.Steps = a.Steps
	}
	if !a.Status.Decided() {
		pic.Caption = strings.TrimSpace(pic.Caption + " " + a.Message)
	}
	return pic
}

// jsonSteps has the members of an answer that is steps.
type jsonSteps struct {
	Steps    []jsonStep `json:"steps,omitzero"`
	Grade    *float64   `json:"grade,omitzero"`
	Hardest  string     `json:"hardest,omitzero"`
	Nudge    string     `json:"nudge,omitzero"`
	Mistakes []string   `json:"mistakes,omitzero"`
	Possible bool       `json:"possible,omitzero"`
}

type jsonStep struct {
	Technique string          `json:"technique"`
	Size      int             `json:"size"`
	Places    []jsonCandidate `json:"places"`
	Removes   []jsonCandidate `json:"removes"`
	Because   []jsonFact      `json:"because"`
	Text      string          `json:"text"`
}

type jsonCandidate struct {
	Cell  string `json:"cell"`
	Digit int    `json:"value"`
}

type jsonFact struct {
	Cell  string `json:"cell,omitzero"`
	House string `json:"house,omitzero"`
	Digit *int   `json:"value,omitzero"` // a pointer, as 0 may be a digit
	Rule  string `json:"rule,omitzero"`
}

func newJSONSteps(t *job.Task, a *job.Answer) *jsonSteps {
	out := &jsonSteps{Possible: a.Possible}
	if len(a.Mistakes) > 0 {
		out.Mistakes = cellNames(a.Mistakes)
	}
	if t.Settings.Hint.Nudge && len(a.Steps) > 0 {
		out.Nudge = a.Steps[0].Nudge
		return out
	}
	out.Steps = make([]jsonStep, len(a.Steps))
	for i, step := range a.Steps {
		out.Steps[i] = newJSONStep(t.Record.Shape, step)
	}
	if t.Settings.Question == job.Steps {
		hardest := hardestOf(a)
		out.Grade = &hardest.Grade
		out.Hardest = hardest.Technique
	}
	return out
}

func newJSONStep(shape puzzle.Shape, step steps.Step) jsonStep {
	out := jsonStep{
		Technique: step.Technique,
		Size:      len(step.Because),
		Places:    newJSONCandidates(shape, step.Places),
		Removes:   newJSONCandidates(shape, step.Removes),
		Because:   make([]jsonFact, len(step.Because)),
		Text:      step.Text,
	}
	for i, fact := range step.Because {
		out.Because[i] = jsonFact{House: fact.House, Rule: fact.Rule}
		switch {
		case fact.Value != puzzle.Blank:
			out.Because[i].Digit = new(shape.Digit(fact.Value))
		case fact.House == "" && fact.Rule == "":
			out.Because[i].Cell = fact.Cells[0].String()
		}
	}
	return out
}

func newJSONCandidates(shape puzzle.Shape, candidates []steps.Candidate) []jsonCandidate {
	out := make([]jsonCandidate, len(candidates))
	for i, c := range candidates {
		out[i] = jsonCandidate{Cell: c.Cell.String(), Digit: shape.Digit(c.Value)}
	}
	return out
}
