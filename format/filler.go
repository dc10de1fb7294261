package format

import "slices"

// A row of dashes is a frame, or a row of blanks in a grid that writes its
// blanks that way. An empty row of a sheet is a margin, or a row of blanks.

func hasBlank(cells []string) bool {
	return slices.ContainsFunc(cells, func(c string) bool { return isBlank(c) || c == "0" })
}

// withoutStrokes drops the rows of dashes that are frames. The first row stays:
// isDecoration has judged it.
func withoutStrokes(rows []*line, size int) []*line {
	i := slices.IndexFunc(rows, func(l *line) bool { return l.stroke != "" })
	if i < 0 {
		return rows
	}
	same := slices.ContainsFunc(rows, func(l *line) bool { return l.stroke == "" && slices.Contains(l.cells, rows[i].cells[0]) })
	other := slices.ContainsFunc(rows, func(l *line) bool { return l.stroke == "" && hasBlank(l.cells) })
	if same || !other && len(rows) == size {
		return rows
	}
	return append(rows[:1:1], slices.DeleteFunc(slices.Clone(rows[1:]), func(l *line) bool { return l.stroke == rows[i].stroke })...)
}

// isDecoration reports whether the next line, l, is a filler that starts no grid.
func (p *parser) isDecoration(l *line) bool {
	size := len(l.cells)
	if !l.isFiller() || p.Input == InputLine {
		return l.isVoid()
	}
	for i := 1; i < min(size, maxSize+1); i++ {
		switch next := p.peek(i); {
		case next == nil || next.kind != rowLine || size > maxSize:
			return true
		case l.isVoid() && !next.isVoid():
			return !next.delimited || next.gap
		case l.isVoid() || next.stroke != "":
		case len(next.cells) != size || hasBlank(next.cells):
			return len(next.cells) != size || !slices.Contains(next.cells, l.cells[0])
		}
	}
	// Nothing showed how blanks are written: it is a row if that makes a square.
	next := p.glance(size)
	return next != nil && next.kind == rowLine && !next.apart || l.isVoid() && (next != nil || p.records > 0)
}
