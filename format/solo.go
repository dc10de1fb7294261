package format

import (
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/puzzle"
)

// soloCode is a game ID of Solo, from Simon Tatham's puzzles: the box shape and
// other parameters, then a seed, or cells with runs of blanks as letters.
var soloCode = lazy.Regexp(`(?:^|[\s#])(\d{1,2})(?:x(\d{1,2})([a-z][a-z\d]*)?|(j[a-z\d]*))(?:(#)\w+|:(\d*[a-z_][\w,]*))\s*$`)

func (p *parser) readSolo(l *line) *draft {
	d, m := newDraft(l), soloCode().FindStringSubmatch(l.text)
	flags := m[3] + m[4]
	switch {
	case strings.Contains(flags, "j"):
		return d.failf("a jigsaw in a Solo game ID is not supported: write its regions as a jigsaw rule")
	case strings.Contains(flags, "k"):
		return d.failf("a killer in a Solo game ID is not supported: write its cages as rule lines")
	case m[5] != "":
		return d.failf(`a Solo random seed holds no puzzle: copy the game ID, which has ":" in place of "#"`)
	}
	d.box.Rows, _ = strconv.Atoi(m[1])
	d.box.Cols, _ = strconv.Atoi(m[2])
	d.size, d.kind, d.Style = d.box.Rows*d.box.Cols, puzzle.KindSudoku, Style{Line: true, Compact: d.box.Rows*d.box.Cols <= 9}
	for _, token := range soloToken().FindAllString(m[6], maxSize*maxSize+1) {
		if blanks := letterValue(token); blanks > 0 {
			d.cells = append(d.cells, characters(strings.Repeat(".", int(blanks)))...)
		} else {
			d.cells = append(d.cells, token)
		}
	}
	if len(d.cells) != d.size*d.size {
		return d.failf("the game ID has %d cells, but %v boxes make %d", len(d.cells), d.box, d.size*d.size)
	}
	if strings.Contains(flags, "x") {
		d.addDiagonals()
	}
	return d.withLabel(l.text[:len(l.text)-len(m[0])])
}

var soloToken = lazy.Regexp(`\d+|[^_]`)

func (d *draft) addDiagonals() {
	d.addRule("diagonal down", d.Source.Line)
	d.addRule("diagonal up", d.Source.Line)
}
