package format

import (
	"slices"
	"strings"

	"satgrid/internal/rules"
)

// isRegionMap reports whether a square of labels is a jigsaw's regions, be it
// with a slip in it. In a map at least half of all neighbours are alike, and no
// label is much commoner than the others. No puzzle is like that.
func isRegionMap(labels []string) bool {
	size := squareRoot(len(labels))
	if size < 4 {
		return false
	}
	alike, counts := 0, map[string]int{}
	for i, label := range labels {
		if counts[label]++; counts[label] > size+size/2 || isBlank(label) && letterValue(label) == 0 {
			return false
		}
		if i%size > 0 && labels[i-1] == label {
			alike++
		}
		if i >= size && labels[i-size] == label {
			alike++
		}
	}
	return 4*alike >= 3*size*(size-1)
}

func (d *draft) addRegions(labels []string, line int) {
	if len(labels) != d.size*d.size || d.size == 0 {
		d.failed(errorAt(line, "the region map has %d labels, but the grid has %d cells", len(labels), d.size*d.size))
		return
	}
	d.addRule(rules.Jigsaw(labels), line)
}

func (p *parser) isRegionLine(l *line) bool {
	return p.held != nil && len(l.text) == p.held.size*p.held.size && isRegionMap(characters(l.text))
}

// regionMap reads the map under a jigsaw's clues: a line, or a grid, perhaps
// with a title of its own.
func (p *parser) regionMap(l *line) bool {
	d := p.held
	if d == nil || d.size < 4 || l.rule == rules.Whole || !p.heading.isEmpty() {
		return false
	}
	p.mapping = true
	defer func() { p.mapping = false }()
	tops := []int{0}
	if len(slices.Compact(slices.Clone(l.cells))) >= len(l.cells)-1 && l.kind == wordsLine && l.rule < rules.Sure { // a row would repeat its labels
		tops = []int{1, 0}
	}
	for _, top := range tops {
		var labels []string
		for i := top; len(labels) < d.size*d.size && p.glance(i) != nil; i++ {
			cells := p.ahead[i].cells
			if p.ahead[i].kind == puzzleLine {
				cells = characters(strings.TrimSpace(p.ahead[i].text))
			}
			if !isNear(len(cells), d.size) && len(cells) != d.size*d.size || slices.ContainsFunc(cells, isEmptyOrDot) {
				break
			}
			// A row that is too short or too long is fitted, to see whether the rest is a map.
			fitted := cells
			if len(cells) < d.size*d.size {
				fitted = append(slices.Clip(cells), cells[len(cells)-1], cells[len(cells)-1])[:d.size]
			}
			labels = append(labels, fitted...)
			if len(labels) == d.size*d.size && isRegionMap(labels) {
				p.takeRegions(p.ahead[top:i+1], labels)
				return true
			}
		}
	}
	return false
}

func isEmptyOrDot(cell string) bool { return cell == "" || cell == "." }

func (p *parser) takeRegions(rows []*line, labels []string) {
	d := p.held
	if len(rows) > 1 {
		d.failed(checkRows(rows, d.size))
	}
	d.addRegions(labels, rows[0].number)
	d.last = rows[len(rows)-1]
	p.takeThrough(d.last, ruleRole)
}
