package encode

import (
	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// maxCountedValues is the most candidates of a segment that are counted. Longer
// lists take many clauses that seldom come into play.
const maxCountedValues = 5

// A segmentTable has what the two houses of each segment share.
type segmentTable struct {
	width   int       // of a segment's row of lits
	lits    []cnf.Lit // by segment and value: "it is in there"
	counted []bool    // by segment: countValues has seen it
}

// undefined stands in a segmentTable for a literal that neither house has made yet.
const undefined cnf.Lit = 0

func newSegmentTable(l *layout.Layout) segmentTable {
	width := int(l.MaxValue) + 1
	return segmentTable{width: width, lits: make([]cnf.Lit, l.Segments*width), counted: make([]bool, l.Segments)}
}

// of returns a segment's literals, by value.
func (t *segmentTable) of(s *layout.Segment) []cnf.Lit {
	start := s.ID * t.width
	return t.lits[start : start+t.width]
}

// distinctBySegments puts each value in exactly one segment of a house, or in one
// of its other cells. A row and a box share the literal for "v is in our
// segment", which shows locked candidates to unit propagation and keeps the
// at-most-one lists short.
func (b *builder) distinctBySegments(split layout.Split) {
	if b.segments.lits == nil {
		b.segments = newSegmentTable(b.layout)
	}
	elsewhere := b.placesAmong(split.Rest)
	for v := puzzle.Value(1); v <= b.layout.MaxValue; v++ {
		b.placeValue(v, split.Segments, elsewhere[v])
	}
	for i := range split.Segments {
		b.countValues(&split.Segments[i])
	}
}

// placeValue puts v in exactly one of the segments, or else one of the other places.
func (b *builder) placeValue(v puzzle.Value, segments []layout.Segment, places []cnf.Lit) {
	needVariable := make([]*layout.Segment, 0, 12) // a constant size keeps it off the heap
	for i := range segments {
		s := &segments[i]
		inside := b.segments.of(s)
		if inside[v] == undefined {
			cells := b.placesIn(s, v)
			if len(cells) > 1 {
				needVariable = append(needVariable, s)
				continue
			}
			inside[v] = b.f.Or(cells)
		}
		if inside[v] != cnf.False {
			places = append(places, inside[v])
		}
	}
	for i, s := range needVariable {
		var inside cnf.Lit
		isLast := i == len(needVariable)-1
		if isLast && len(places) == 1 {
			inside = places[0].Not() // of two places, each is the other's negation
		} else {
			inside = b.newLit()
			if b.names != nil {
				b.names.placed(inside, s.Cells, v)
			}
		}
		// Either one of its cells holds v, or v is not inside.
		b.exactlyOne(append(b.placesIn(s, v), inside.Not()))
		b.segments.of(s)[v] = inside
		places = append(places, inside)
	}
	b.exactlyOne(places)
}

// placesIn returns, in b.clause, the literals of the cells of s that can hold v.
func (b *builder) placesIn(s *layout.Segment, v puzzle.Value) []cnf.Lit {
	b.clause = b.clause[:0]
	for _, c := range s.Cells {
		if b.vars.values[c].Has(v) {
			b.clause = append(b.clause, b.vars.Lit(int(c), v))
		}
	}
	return b.clause
}

// countValues says that a segment has as many values as cells, which shows its
// naked pairs and triples to unit propagation.
func (b *builder) countValues(s *layout.Segment) {
	if b.segments.counted[s.ID] {
		return
	}
	b.segments.counted[s.ID] = true

	needed := len(s.Cells)
	open := b.clause[:0]
	for _, inside := range b.segments.of(s)[1:] {
		if inside == cnf.True {
			needed--
		} else if inside != cnf.False {
			open = append(open, inside)
		}
	}
	b.clause = open
	if needed > 1 && len(open) <= maxCountedValues {
		// No more than len(open)-needed may be false, so of any more than that, one is true.
		b.addSubsets(make([]cnf.Lit, 0, maxCountedValues), open, len(open)-needed+1)
	}
}

// addSubsets adds a clause of chosen with each choice of n more from lits.
func (b *builder) addSubsets(chosen, lits []cnf.Lit, n int) {
	if n <= 0 {
		b.f.Add(chosen...)
		return
	}
	for i, l := range lits[:len(lits)-n+1] {
		b.addSubsets(append(chosen, l), lits[i+1:], n-1)
	}
}
