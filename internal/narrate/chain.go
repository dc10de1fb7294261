package narrate

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
	"satgrid/puzzle"
)

// mostOptionsNamed is how many of a choice's lost options a link lists.
const mostOptionsNamed = 4

func (n *narrator) chain(chain reason.Chain) string {
	isOneChoice := len(n.step.Grounds) == 1 && n.step.Grounds[0].IsChoice()
	if isOneChoice && len(n.step.Removes) > 0 {
		return n.locked()
	}
	sentences := n.derivations(chain)
	links := chain.Links
	opening := "as things stand,"
	switch {
	case len(n.step.Removes) > 0:
		sentences = append(sentences, sentence("suppose %s", n.eitherOf(n.step.Removes)))
		opening = "then"
	case len(n.step.Places) > 0:
		sentences = append(sentences, sentence("suppose %s is not %s", n.cell(links[0].Cell), n.anyOf(links[0].Values)))
		opening = "then"
	}
	sentences = append(sentences, n.follow(n.pos.Clone(), chain, opening, "")...)
	return paragraph(append(sentences, n.conclusion())...)
}

// locked tells of one choice, all of whose options rule something out.
func (n *narrator) locked() string {
	choice := n.step.Grounds[0]
	options := n.pos.Options(choice)
	if choice.Kind == facts.CellFilled {
		return paragraph(sentence("%s can only be %s", n.placeOf(choice), n.anyOf(valuesOf(options))), n.conclusion())
	}
	places := facts.CellsOf(options)
	confined := fmt.Sprintf("in %s, %s can only go in %s",
		n.placeOf(choice), n.digit(choice.Value), or(n.cells(places)))
	if len(places) == 1 {
		return paragraph(sentence("%s", confined), n.conclusion())
	}
	if crossing := n.board.CommonGroup(slices.Concat(places, facts.CellsOf(n.step.Removes))); crossing != nil {
		return paragraph(sentence("%s, which are in %s", confined, n.groupName(crossing)), n.conclusion())
	}
	return paragraph(sentence("%s", confined), sentence("whichever it is, %s", n.cannotBe(n.step.Removes)))
}

// derivations says where each implied sum of a chain comes from.
func (n *narrator) derivations(chain reason.Chain) []string {
	var sentences []string
	var told []*facts.Constraint
	for _, c := range reason.Constraints(chain) {
		if c.Implied != nil && !slices.Contains(told, c) {
			told = append(told, c)
			sentences = append(sentences, n.derivation(c))
		}
	}
	return sentences
}

// follow returns the sentences of a chain and its cases, which it numbers under a
// label. It changes the position as the links do.
func (n *narrator) follow(now *facts.Position, chain reason.Chain, opening, label string) []string {
	var sentences []string
	if told := n.links(now, chain.Links); len(told) > 0 {
		sentences = append(sentences, sentence("%s %s", opening, strings.Join(told, "; ")))
	}
	if len(chain.Cases) == 0 {
		return sentences
	}

	var options []facts.Candidate
	for _, sub := range chain.Cases {
		options = append(options, sub.Links[0].Candidate())
	}
	if chain.Split.Kind == facts.CellFilled {
		sentences = append(sentences, sentence("now %s", n.eitherOf(options)))
	} else {
		places := or(n.cells(facts.CellsOf(options)))
		sentences = append(sentences, sentence("now %s goes in %s", n.houseDigit(chain.Split), places))
	}
	for i, sub := range chain.Cases {
		number := fmt.Sprint(label, i+1)
		sentences = append(sentences, sentence("case %s: %s", number, n.eitherOf(options[i:i+1])))
		sentences = append(sentences, n.follow(now.Clone(), sub, "then", number+".")...)
	}
	return sentences
}

// links returns a clause for each link but an assumption. What a constraint does
// to several cells is one clause, and so is the placing of a cell that it has just narrowed.
func (n *narrator) links(now *facts.Position, links []reason.Link) []string {
	var told []string
	for len(links) > 0 {
		link := links[0]
		length := 1
		switch link.Kind {
		case reason.Supposed:
			now.Place(link.Candidate())
		case reason.Denied:
			now.Remove(link.Candidate())
		case reason.Placed:
			told = append(told, n.placed(link))
			now.Place(link.Candidate())
		case reason.Narrowed:
			length = narrowingLength(links)
			told = append(told, n.narrowing(now, links[:length]))
		case reason.Failed:
			told = append(told, n.failed(now, link))
		}
		links = links[length:]
	}
	return told
}

// narrowingLength counts the first links that one constraint makes, and the placings of their cells.
func narrowingLength(links []reason.Link) int {
	var narrowed []facts.Cell
	for i, link := range links {
		isSame := link.Kind == reason.Narrowed && link.Constraint == links[0].Constraint
		placesOne := link.Kind == reason.Placed && link.Choice.Kind == facts.CellFilled &&
			slices.Contains(narrowed, link.Cell)
		if !isSame && !placesOne {
			return i
		}
		narrowed = append(narrowed, link.Cell)
	}
	return len(links)
}

// narrowing tells what one constraint does to some cells, and changes the position to match.
func (n *narrator) narrowing(now *facts.Position, links []reason.Link) string {
	c := links[0].Constraint
	var cells []facts.Cell
	lost := map[facts.Cell]puzzle.Set{}
	var needed puzzle.Set
	for _, link := range links {
		if link.Kind == reason.Placed {
			now.Place(link.Candidate())
			continue
		}
		if !slices.Contains(cells, link.Cell) {
			cells = append(cells, link.Cell)
		}
		if !slices.Contains(c.Cells, link.Cell) {
			needed = needed.Union(link.Values)
		}
		lost[link.Cell] = lost[link.Cell].Union(link.Values)
		now.Candidates[link.Cell] = now.Candidates[link.Cell].Minus(link.Values)
	}

	var list statements
	for _, cell := range cells {
		left := now.Candidates[cell]
		switch {
		case now.Placed[cell] != puzzle.Blank:
			list.add(cell, "must be", left)
		case !left.Empty() && left.Len() < lost[cell].Len():
			list.add(cell, "can only be", left)
		default:
			list.add(cell, "cannot be", lost[cell])
		}
	}
	effects := asOneClause(n.say(list))
	if !needed.Empty() {
		return fmt.Sprintf("%s needs its %s, so %s", n.constraintName(c), and(n.digits(needed)), effects)
	}
	return fmt.Sprintf("%s means that %s", n.constraintName(c), effects)
}

// asOneClause keeps some statements from looking like several links, which semicolons part.
func asOneClause(text string) string { return strings.ReplaceAll(text, ";", ",") }

// houseDigit reads like "the 5 of row 3".
func (n *narrator) houseDigit(choice facts.Fact) string {
	return fmt.Sprintf("the %s of %s", n.digit(choice.Value), n.placeOf(choice))
}

func (n *narrator) placed(link reason.Link) string {
	isPlaced := func(c facts.Candidate) bool { return c == link.Candidate() }
	gone := n.gone(link.Choice, slices.DeleteFunc(n.pos.Options(link.Choice), isPlaced))
	if link.Choice.Kind == facts.CellFilled {
		return fmt.Sprintf("%s must be %s%s", n.cell(link.Cell), n.anyOf(link.Values), gone)
	}
	return fmt.Sprintf("%s must go in %s%s", n.houseDigit(link.Choice), n.cell(link.Cell), gone)
}

func (n *narrator) failed(now *facts.Position, link reason.Link) string {
	if link.Constraint != nil {
		return n.constraintFails(now, link.Constraint)
	}
	gone := n.gone(link.Choice, n.pos.Options(link.Choice))
	if link.Choice.Kind == facts.CellFilled {
		return fmt.Sprintf("%s has no digit left%s", n.placeOf(link.Choice), gone)
	}
	return fmt.Sprintf("%s has nowhere to go%s", n.houseDigit(link.Choice), gone)
}

// gone names the options that a choice has lost, if they are few, so that the reader can check each.
func (n *narrator) gone(choice facts.Fact, lost []facts.Candidate) string {
	switch {
	case len(lost) == 0 || len(lost) > mostOptionsNamed:
		return ""
	case choice.Kind == facts.CellFilled:
		return fmt.Sprintf(" (not %s)", or(n.digits(valuesOf(lost))))
	}
	return fmt.Sprintf(" (not %s)", or(n.cells(facts.CellsOf(lost))))
}

// constraintFails shows the cells that a constraint is left with, if they are few.
func (n *narrator) constraintFails(now *facts.Position, c *facts.Constraint) string {
	const mostCellsShown = 5
	text := n.constraintName(c) + " cannot hold"
	if len(n.step.Removes) > 1 {
		return text // it is left with something else by each of them
	}
	limits := n.whatMatters(c, now.Candidates, func(o *facts.Outcome) bool { return o.Fails })
	if len(limits) == 0 || len(limits) > mostCellsShown {
		return text
	}
	return fmt.Sprintf("%s, as %s", text, asOneClause(n.standing(limits)))
}
