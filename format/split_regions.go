package format

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"satgrid/internal/rules"
)

// This file finds the region map of a jigsaw, under or above its clues.

// takeRegionMap takes the map under the held puzzle: a line, or a grid, perhaps
// with a title of its own.
func (s *splitter) takeRegionMap(l *line) bool {
	p := s.held
	underPuzzle := p != nil && p.size > maxTiny && s.heading.isEmpty()
	if !underPuzzle || l.likeness == rules.Whole {
		return false
	}
	p.awaitsMap = true
	var rows []*line
	var labels []string
	if l.kind == wordsLine && l.likeness < rules.Sure && !hasRuns(l.cells) {
		rows, labels = s.regionMapAt(1, p.size)
	}
	if rows == nil {
		rows, labels = s.regionMapAt(0, p.size)
	}
	p.awaitsMap = false
	if rows == nil {
		return false
	}

	if len(rows) > 1 && p.err == nil {
		p.err = checkRows(rows, p.size)
	}
	p.addRule(rules.Jigsaw(labels), rows[0].number)
	start := s.offset()
	s.takeThrough(rows[len(rows)-1])
	s.extendHeld(start)
	return true
}

// hasRuns reports whether cells repeat side by side, as the labels in a row of a map
// do. The letters of its title do so once at most.
func hasRuns(cells []string) bool {
	return len(slices.Compact(slices.Clone(cells))) < len(cells)-1
}

// regionMapAt returns the lines and the labels of the map that starts i places
// ahead, or nil. A row with a label too many or too few is fitted, so that a
// damaged map is still known for one.
func (s *splitter) regionMapAt(i, size int) (rows []*line, labels []string) {
	for len(labels) < size*size {
		l := s.glance(i + len(rows))
		if l == nil {
			return nil, nil
		}
		own := l.cells
		if l.kind == puzzleLine {
			own = characters(strings.TrimSpace(l.text))
		}
		if slices.Contains(own, ".") || slices.Contains(own, "") {
			return nil, nil
		}
		switch {
		case len(own) == size*size:
			labels = append(labels, own...)
		case isNear(len(own), size):
			for col := range size {
				labels = append(labels, own[min(col, len(own)-1)])
			}
		default:
			return nil, nil
		}
		rows = append(rows, l)
	}
	if len(labels) != size*size || !isRegionMap(labels) {
		return nil, nil
	}
	return rows, labels
}

// regionLabels returns the cells of some rows if they are a region map, or nil.
func regionLabels(rows []*line) []string {
	var cells []string
	for _, l := range rows {
		if slices.Contains(l.cells, ".") {
			return nil
		}
		cells = append(cells, l.cells...)
	}
	if !isRegionMap(cells) {
		return nil
	}
	return cells
}

// isRegionLine reports whether text is a region map on one line.
func isRegionLine(text string) bool {
	// These two spare nearly every puzzle from being cut into characters.
	if strings.Contains(text, ".") || 4*strings.Count(text, "0") > len(text) && len(text) > maxCompact {
		return false
	}
	return isRegionMap(characters(text))
}

// joinRegionsAbove makes the held block the region map of p, if it is one. If p is
// itself a map, and its puzzle has been answered, it is an error.
func (s *splitter) joinRegionsAbove(p *pending) {
	if p.labels != nil {
		if s.answered {
			p.err = errors.New("the region map " + cameLate)
		}
		return
	}
	held := s.held
	if held == nil || held.labels == nil || len(held.labels) != p.size*p.size {
		return
	}
	if held.rules != nil || held.refused != nil {
		return // they make it a puzzle of its own
	}
	p.addRule(rules.Jigsaw(held.labels), held.source.Line)
	p.start = held.start
	p.title = cmp.Or(p.title, held.title)
	s.heading.author = cmp.Or(s.heading.author, held.author)
	s.held = nil
	s.blocks--
}
