package narrate

import (
	"fmt"
	"slices"

	"satgrid/internal/facts"
	"satgrid/internal/reason"
)

func (n *narrator) crowd(crowd reason.Crowd) string {
	switch crowd.Kind {
	case reason.Naked:
		return n.nakedSubset(crowd)
	case reason.Hidden:
		return n.hiddenSubset(crowd)
	}
	return n.fish(crowd)
}

func (n *narrator) nakedSubset(crowd reason.Crowd) string {
	var cells []facts.Cell
	for _, f := range n.step.Grounds {
		cells = append(cells, f.Cell())
	}
	return paragraph(
		sentence("in %s, %s have only %s between them, and use them all",
			and(n.groupsThatLose(cells)), and(n.cells(cells)), and(n.digits(crowd.Covers))),
		n.conclusion(),
	)
}

// groupsThatLose names the groups of a naked subset by which the step's removals see it.
func (n *narrator) groupsThatLose(subset []facts.Cell) []string {
	var names []string
	for _, r := range n.step.Removes {
		group := n.board.CommonGroup(append(slices.Clone(subset), r.Cell))
		if group != nil && !slices.Contains(names, n.groupName(group)) {
			names = append(names, n.groupName(group))
		}
	}
	if len(names) == 0 {
		return []string{n.groupName(n.board.CommonGroup(subset))}
	}
	return names
}

func (n *narrator) hiddenSubset(crowd reason.Crowd) string {
	house := &n.board.Groups[n.step.Grounds[0].Index]
	var digits, cells []string
	for _, f := range n.step.Grounds {
		digits = append(digits, n.digit(f.Value))
	}
	for place := range crowd.Covers.All() {
		cells = append(cells, n.cell(house.Cells[place-1]))
	}
	return paragraph(
		sentence("in %s, %s can only go in %s, and fill them", n.groupName(house), and(digits), and(cells)),
		n.conclusion(),
	)
}

func (n *narrator) fish(crowd reason.Crowd) string {
	first := n.step.Grounds[0]
	line := &n.board.Groups[first.Index]
	var bases, covers []string
	for _, f := range n.step.Grounds {
		bases = append(bases, n.placeOf(f))
	}
	for place := range crowd.Covers.All() {
		c := n.board.Shape.Cell(int(line.Cells[place-1]))
		if line.Form == facts.Row {
			covers = append(covers, fmt.Sprint("column ", c.Col+1))
		} else {
			covers = append(covers, fmt.Sprint("row ", c.Row+1))
		}
	}

	digit := n.digit(first.Value)
	confined := fmt.Sprintf("in %s, %s can only go in %s", houses(bases), digit, houses(covers))
	if len(crowd.Fins) == 0 {
		return paragraph(sentence("%s, which uses up their %ss", confined, digit), n.conclusion())
	}
	fins := or(n.cells(facts.CellsOf(crowd.Fins)))
	return paragraph(
		sentence("%s, or in %s", confined, fins),
		sentence("either that uses up the %ss of %s, or %s is %s", digit, houses(covers), fins, digit),
		sentence("either way, %s", n.cannotBe(n.step.Removes)),
	)
}
