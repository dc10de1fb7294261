package narrate

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// slopeSigns has what stands between each two cells of a line whose digits rise or fall.
var slopeSigns = map[string]string{"thermo": " < ", "less": " < ", "slow": " ≤ ", "greater": " > "}

// slope tells of a thermometer or the like: its cells in order, and those that hold the others back.
func (n *narrator) slope(c *facts.Constraint) (string, bool) {
	if len(c.Demands.Pairs) != 1 || c.Rule().Says == "" {
		return "", false
	}
	pairs := c.Demands.Pairs[0].Cells
	names := []string{pairs[0][0].String()}
	for _, pair := range pairs {
		names = append(names, pair[1].String())
	}
	order := sentence("%s needs %s", n.ruleName(c.Rule()), strings.Join(names, slopeSigns[c.Rule().Word]))
	return paragraph(order, n.given(c)), true
}

// A crusting is two cells that can hold the ends of a sandwich.
type crusting struct {
	ends    []facts.Cell
	between []facts.Cell
	own     []puzzle.Set // the candidates of the sandwich's cells, with the ends there
}

// sandwich tells of a sandwich on a whole house: where its ends can be, and what
// can then lie between them. It says less where there are many ways.
func (n *narrator) sandwich(c *facts.Constraint) (string, bool) {
	words := strings.Fields(c.Rule().Line)
	if len(c.Cells) != n.board.Values.Len() || len(c.Demands.Automata) != 1 || c.Rule().Says == "" {
		return "", false
	}
	total, err := strconv.Atoi(words[1])
	house := n.board.CommonGroup(c.Cells)
	crustings := n.crustings(c)
	if err != nil || house == nil || len(crustings) == 0 {
		return "", false
	}

	ends := fmt.Sprintf("the %s and the %s", n.digit(1), n.digit(n.board.Values.Max()))
	demand := sentence("in %s, the digits between %s add up to %d", house.Name, ends, total)
	if len(crustings) > mostWays {
		return paragraph(demand, n.lengths(crustings), n.given(c)), true
	}
	var ways []string
	for _, way := range crustings {
		text := and(n.cells(way.ends))
		if len(way.between) > 0 {
			if combinations := n.fitting(c, way.own, way.between, total); len(combinations) > 0 {
				text += fmt.Sprintf(" (around %s)", or(n.additions(combinations)))
			}
		}
		ways = append(ways, text)
	}
	return paragraph(demand, sentence("%s can only be in %s", ends, join(ways, ", in ", ", or in "))), true
}

// crustings returns each place for the ends of a sandwich with which it can be filled.
func (n *narrator) crustings(c *facts.Constraint) []crusting {
	cells := n.indexes(c.Demands.Automata[0].Cells)
	crusts := puzzle.SetOf(1, n.board.Values.Max())
	own := c.Gather(nil, n.pos.Candidates)
	var all []crusting
	for first := range cells {
		for last := first + 1; last < len(cells); last++ {
			way := crusting{ends: []facts.Cell{cells[first], cells[last]}, between: cells[first+1 : last]}
			way.own = within(c, own, way.ends, crusts)
			if mayHold(c, way.own) {
				all = append(all, way)
			}
		}
	}
	return all
}

// lengths says how many cells can lie between the ends of a sandwich.
func (n *narrator) lengths(crustings []crusting) string {
	var lengths []int
	for _, way := range crustings {
		lengths = append(lengths, len(way.between))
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
