package format

import (
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// hodokuCode is ":CODE:CANDIDATE:GRID:DELETED:...", or only "GRID:DELETED". In
// the grid, "+5" is a digit that the player placed.
var hodokuCode = lazy.Regexp(`^(:[\w-]*:\w*:)?([\d.+]{60,})(?::([^:]*)(:.*)?)?$`)

var deletions = lazy.Regexp(`^[1-9]{3}(?: +[1-9]{3})*$`)

// isHoDoKu leaves "GRID:125" to the table, where it may be a count of solutions.
func isHoDoKu(text string) bool {
	m := hodokuCode().FindStringSubmatch(strings.TrimSpace(text))
	return m != nil && (m[1] != "" || strings.Contains(m[2], "+") || len(m[3]) > 3 && deletions().MatchString(m[3]))
}

func (p *parser) readHoDoKu(l *line) *draft {
	d, m := newDraft(l), hodokuCode().FindStringSubmatch(strings.TrimSpace(l.text))
	grid := strings.NewReplacer("+", "", "0", ".").Replace(m[2])
	clues := newSyntax(Options{}).plainGrid(grid)
	deleted := strings.TrimSpace(m[3])
	switch {
	case clues == nil:
		return d.failf("the grid has %d cells, but a 9x9 puzzle has 81", len(grid))
	case deleted != "" && !deletions().MatchString(deleted):
		return d.failf("%.40q is not a list of deleted candidates, each a value, a row and a column", deleted)
	case deleted != "":
		d.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, 9)}, len(clues))
	}
	for digits := range strings.FieldsSeq(deleted) {
		cell := 9*int(digits[1]-'1') + int(digits[2]-'1')
		d.Marks[cell] = d.Marks[cell].Without(puzzle.Value(digits[0] - '0'))
	}
	d.setPlain(clues)
	return d
}

// countOrDeletion reads "GRID:461" if nothing around it shows that the number
// is a count. A deleted candidate that the clues rule out anyway changes nothing.
func (p *parser) countOrDeletion(l *line) bool {
	m := hodokuCode().FindStringSubmatch(strings.TrimSpace(l.text))
	if l.kind != puzzleLine || m == nil || !deletions().MatchString(m[3]) || strings.Trim(m[4], ":") != "" || p.Input == InputLine {
		return false
	}
	sure := p.Input == InputMarks || p.held != nil && p.held.Marks != nil
	for i := 1; i < firstRows && !sure && p.glance(i) != nil; i++ {
		other := hodokuCode().FindStringSubmatch(strings.TrimSpace(p.ahead[i].text))
		if sure = isHoDoKu(p.ahead[i].text); !sure && other != nil && other[3] != "" && !deletions().MatchString(other[3]) {
			return false
		}
	}
	d := p.readHoDoKu(l)
	if !sure && d.err == nil {
		cell, trial := 9*int(m[3][1]-'1')+int(m[3][2]-'1'), *d
		trial.Clues = slices.Clone(d.Clues)
		if trial.Clues[cell] = puzzle.Value(m[3][0] - '0'); d.Clues[cell] != puzzle.Blank || !p.isSound(&trial) {
			return false
		}
		d.failf("%s could be a count or a deleted candidate: use --input line or --input marks", m[3])
	}
	p.take(cellsRole)
	p.hold(d)
	return true
}
