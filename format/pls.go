package format

import (
	"strconv"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

var orderLine = lazy.Regexp(`^(?i:order) (\d{1,3})$`)

// partialLatinSquare reads a .pls file: "order N", then rows of values from 0,
// with -1 for a blank. Above any other grid, that line is a title.
func (p *parser) partialLatinSquare(l *line) bool {
	m := orderLine().FindStringSubmatch(l.text)
	if m == nil || p.Kind == puzzle.KindMagic || p.Symbols != "" {
		return false
	}
	size, _ := strconv.Atoi(m[1])
	var rows []*line
	counts := map[string]int{}
	for i := 1; i <= size && p.peek(i) != nil && p.ahead[i].kind == rowLine; i++ {
		rows = append(rows, p.ahead[i])
		for _, cell := range p.ahead[i].cells {
			counts[cell]++
		}
	}
	if len(rows) == 0 || !isNear(len(rows[0].cells), size) && size > 1 ||
		counts["-1"] == 0 && counts["0"] != size || counts[m[1]] > 0 && (counts["0"] == 0 || counts["-1"] == 0) {
		return false
	}
	d := newDraft(l)
	if d.failed(checkRows(rows, size)); d.err == nil {
		d.setRows(rows)
		d.Clues, d.kind = make(puzzle.Grid, len(d.cells)), puzzle.KindLatin
		for i, cell := range d.cells {
			if n, ok := number(cell); ok && n < size {
				d.Clues[i] = puzzle.Value(n + 1)
			} else if cell != "-1" {
				d.failed(errorAt(rows[i/size].number, "r%dc%d holds %.20q, which is not -1 or a number from 0 to %d", i/size+1, i%size+1, cell, size-1))
			}
		}
		d.cells = nil
	}
	p.takeThrough(rows[len(rows)-1], cellsRole)
	p.hold(d)
	return true
}
