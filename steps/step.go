package steps

import (
	"satgrid/internal/facts"
	"satgrid/internal/narrate"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// A Step places a value or removes candidates. One that does neither ends the path
// of a puzzle without a solution: its facts cannot hold at all.
//
// To place a value also removes it from the rest of the cell's houses, and from its
// row, column and box where those are too short to be houses.
type Step struct {
	Places  []Candidate
	Removes []Candidate
	// Because has the facts that force all that, of which none can go.
	Because []Fact

	// Technique is its usual name, such as "x-wing", or the word of a rule, such as "cage".
	Technique string
	// Grade is below 1 for a single. Otherwise it is about the number of facts.
	Grade float64
	// Text is the reasoning, for a player. Nudge says only where to look.
	Text, Nudge string
}

// A Candidate is a value for a cell.
type Candidate struct {
	Cell  puzzle.Cell
	Value puzzle.Value
}

// A Fact is something that is true of every solution. Which of its fields are set
// tells what it says:
//
//	Cells alone      the one cell holds one of its candidates
//	House and Value  the house has the value somewhere
//	House            the house has its known total
//	Rule             the rule holds
//
// A rule says that the cells which it names are filled too, unless it only keeps
// cells apart, or covers most of the board in small pieces as "nonconsecutive"
// does. Then it says only that no filled cells break it.
type Fact struct {
	House string // such as "row 3"
	Value puzzle.Value
	Rule  string // its line, or else its name
	// Cells are those of the house, or those of the rule that the step looks at.
	Cells []puzzle.Cell
}

// publish describes a step, given the position before it.
func publish(pos *facts.Position, found *reason.Step, opts Options) Step {
	step := Step{
		Places:    publishCandidates(pos.Board, found.Places),
		Removes:   publishCandidates(pos.Board, found.Removes),
		Technique: string(found.Technique(pos)),
		Grade:     found.Grade(pos),
		Text:      narrate.Text(pos, found, opts.Symbols),
		Nudge:     narrate.Nudge(pos, found),
	}
	for _, f := range found.Because {
		step.Because = append(step.Because, publishFact(pos.Board, f, found))
	}
	return step
}

func publishCandidates(b *facts.Board, candidates []facts.Candidate) []Candidate {
	var list []Candidate
	for _, c := range candidates {
		list = append(list, Candidate{Cell: b.Shape.Cell(int(c.Cell)), Value: c.Value})
	}
	return list
}

func publishFact(b *facts.Board, f facts.Fact, step *reason.Step) Fact {
	var fact Fact
	cells := b.Fills(f)
	switch f.Kind {
	case facts.HouseHas, facts.HouseTotal:
		fact.House = b.Groups[f.Index].Name
		fact.Value = f.Value
		cells = b.Groups[f.Index].Cells
	case facts.RuleHolds:
		rule := &b.Rules[f.Index]
		if rule.IsBasic {
			fact.House = rule.Name // a line of a magic square, with its total
		} else {
			fact.Rule = rule.Line
		}
		cells = step.CellsUsed(rule)
	}
	for _, c := range cells {
		fact.Cells = append(fact.Cells, b.Shape.Cell(int(c)))
	}
	return fact
}
