package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/facts"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// slopeSigns has what stands between each two cells of a line whose digits rise or fall.
var slopeSigns = map[string]string{"thermo": " < ", "less": " < ", "slow": " ≤ ", "greater": " > "}

// inequality reads like "r1c1 < r1c2 < r1c3".
func (n *narrator) inequality(line rules.Line) string {
	return strings.Join(n.cells(n.indexes(line.Cells)), slopeSigns[line.Word])
}

// A span is two cells that can hold the ends of a sandwich, and those between them.
type span struct {
	ends    []facts.Cell
	between []facts.Cell
	own     []puzzle.Set // the candidates of the sandwich's cells, with the ends there
}

// sandwich tells of a sandwich on a whole house: where its ends can be, and what
// can then lie between them. It says less where there are many spans.
func (n *narrator) sandwich(c *facts.Constraint, line rules.Line) (string, bool) {
	if len(c.Cells) != n.board.Values.Len() || len(c.Demands.Automata) != 1 {
		return "", false
	}
	house := n.board.CommonGroup(c.Cells)
	spans := n.spans(c)
	if house == nil || len(spans) == 0 {
		return "", false
	}

	ends := fmt.Sprintf("the %s and the %s", n.digit(1), n.digit(n.board.Values.Max()))
	demand := sentence("in %s, the digits between %s add up to %s", n.groupName(house), ends, line.Number)
	if len(spans) > mostListed {
		return paragraph(demand, n.lengths(spans), n.circumstances(c)), true
	}
	var places []string
	for _, s := range spans {
		text := and(n.cells(s.ends))
		if len(s.between) > 0 {
			if combinations := n.fitting(c, s.own, s.between, line.Value); len(combinations) > 0 {
				text += fmt.Sprintf(" (around %s)", or(n.additions(combinations)))
			}
		}
		places = append(places, text)
	}
	return paragraph(demand, sentence("%s can only be in %s", ends, join(places, ", in ", ", or in "))), true
}

// spans returns each place for the ends of a sandwich with which it can be filled.
func (n *narrator) spans(c *facts.Constraint) []span {
	cells := n.indexes(c.Demands.Automata[0].Cells)
	crusts := puzzle.SetOf(1, n.board.Values.Max())
	own := c.Gather(nil, n.pos.Candidates)
	var all []span
	for first := range cells {
		for last := first + 1; last < len(cells); last++ {
			s := span{ends: []facts.Cell{cells[first], cells[last]}, between: cells[first+1 : last]}
			s.own = within(c, own, s.ends, crusts)
			if mayHold(c, s.own) {
				all = append(all, s)
			}
		}
	}
	return all
}

// lengths says how many cells can lie between the ends of a sandwich.
func (n *narrator) lengths(spans []span) string {
	var lengths []int
	for _, s := range spans {
		lengths = append(lengths, len(s.between))
	}
	slices.Sort(lengths)
	var words []string
	for _, length := range slices.Compact(lengths) {
		words = append(words, strconv.Itoa(length))
	}
	if slices.Equal(words, []string{"1"}) {
		return "That takes 1 cell."
	}
	return sentence("that takes %s cells", or(words))
}
