// Package narrate puts steps into words that a player can follow with the grid in
// hand. It speaks of digits, never of values.
//
// The words follow the proof: narrate.go has the simplest, crowd.go the subsets and
// fish, chain.go the chains and cases, and rule.go what one rule says by itself.
// Sums, products, thermometers and sandwiches have the words that their players use; any other
// rule is told by its meaning, and by the cells that matter to it.
package narrate

import (
	"fmt"
	"slices"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// A narrator tells one step, in the position before it.
type narrator struct {
	board *facts.Board
	pos   *facts.Position
	step  *reason.Step
	// symbols has a character for each value, or is empty if they are written as digits.
	symbols []rune
}

// Text returns the reasoning of a step, given the position before it, and any
// symbols that the puzzle has in place of digits.
func Text(pos *facts.Position, step *reason.Step, symbols string) string {
	n := narrator{board: pos.Board, pos: pos, step: step, symbols: []rune(symbols)}
	switch proof := step.Proof.(type) {
	case reason.Evident:
		return n.evident()
	case reason.Single:
		return n.single()
	case reason.Direct:
		return n.direct(proof)
	case reason.Crowd:
		return n.crowd(proof)
	case reason.Chain:
		return n.chain(proof)
	}
	return n.searched()
}

// Nudge says where to look for a step, and gives none of it away.
func Nudge(pos *facts.Position, step *reason.Step) string {
	const mostPlaces = 6
	n := narrator{board: pos.Board, pos: pos, step: step}
	var places []string
	for _, f := range step.Grounds {
		if place := n.placeOf(f); !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	if 0 < len(places) && len(places) <= mostPlaces {
		return sentence("look at %s", and(places))
	}
	if step.IsContradiction() {
		return "Look for a contradiction."
	}
	return sentence("look at %s", n.cell(slices.Concat(step.Places, step.Removes)[0].Cell))
}

func (n *narrator) placeOf(f facts.Fact) string {
	switch f.Kind {
	case facts.CellFilled:
		return n.cell(f.Cell())
	case facts.RuleHolds:
		return n.ruleName(&n.board.Rules[f.Index])
	}
	return n.groupName(&n.board.Groups[f.Index])
}

func (n *narrator) single() string {
	choice, c := n.step.Grounds[0], n.step.Places[0]
	if choice.Kind == facts.CellFilled {
		return sentence("%s can only be %s", n.cell(c.Cell), n.digit(c.Value))
	}
	return sentence("in %s, %s can only go in %s", n.placeOf(choice), n.digit(c.Value), n.cell(c.Cell))
}

func (n *narrator) evident() string {
	if !n.step.IsContradiction() {
		c := n.step.Removes[0]
		return sentence("%s cannot be %s, as %s", n.cell(c.Cell), n.digit(c.Value), n.whyGone(c))
	}
	clue, _ := n.pos.Clash()
	clash := sentence("the clue in %s is %s, but %s", n.cell(clue.Cell), n.digit(clue.Value), n.whyGone(clue))
	return paragraph(clash, n.conclusion())
}

// whyGone says why something is not a candidate, when no step has removed it.
func (n *narrator) whyGone(c facts.Candidate) string {
	if held := n.pos.Placed[c.Cell]; held != puzzle.Blank {
		return "it is " + n.digit(held)
	}
	for _, g := range n.board.GroupsOf[c.Cell] {
		group := &n.board.Groups[g]
		for _, peer := range group.Cells {
			if n.pos.Placed[peer] == c.Value {
				return fmt.Sprintf("%s has its %s in %s", n.groupName(group), n.digit(c.Value), n.cell(peer))
			}
		}
	}
	return "that is not among its pencil marks"
}

// searched tells a step whose proof is too long.
func (n *narrator) searched() string {
	var counts []string
	count := func(kind facts.Kind, one, several string) {
		switch number := facts.Count(n.step.Grounds, kind); {
		case number == 1:
			counts = append(counts, "1 "+one)
		case number > 1:
			counts = append(counts, fmt.Sprintf("%d %s", number, several))
		}
	}
	count(facts.RuleHolds, "rule", "rules")
	count(facts.HouseTotal, "house's total", "houses' totals")
	count(facts.CellFilled, "cell", "cells")
	count(facts.HouseHas, "digit that a house needs", "digits that houses need")

	condition := ""
	switch {
	case len(n.step.Places) > 0:
		c := n.step.Places[0]
		condition = fmt.Sprintf(" unless %s is %s", n.cell(c.Cell), n.digit(c.Value))
	case len(n.step.Removes) > 0:
		condition = " if " + n.eitherOf(n.step.Removes)
	}
	return paragraph(
		"This has too many cases to list.",
		sentence("the solver finds no way to satisfy %s together%s", and(counts), condition),
		n.conclusion(),
	)
}

// conclusion returns the last sentence of a step.
func (n *narrator) conclusion() string {
	switch {
	case n.step.IsContradiction():
		return "So there is no solution."
	case len(n.step.Places) > 0:
		c := n.step.Places[0]
		return sentence("so %s is %s", n.cell(c.Cell), n.digit(c.Value))
	}
	return sentence("so %s", n.cannotBe(n.step.Removes))
}
