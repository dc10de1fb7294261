package clauses

import (
	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// maxCountedValues is the most candidates of a segment that are counted. Longer
// lists take many clauses that seldom come into play.
const maxCountedValues = 5

// split puts each value in exactly one part of a full group. A row and a box
// share the literal for "v is in our segment", which shows locked candidates to
// unit propagation and keeps the at-most-one lists short.
func (b *builder) split(split layout.Split) {
	if b.segments == nil {
		b.segments = make([]cnf.Lit, b.Layout.Segments*int(b.Layout.MaxValue+1))
		b.counted = make([]bool, b.Layout.Segments)
	}
	b.byValue.clear()
	b.collect(split.Rest)
	for v := puzzle.Value(1); v <= b.Layout.MaxValue; v++ {
		b.placeValue(v, split.Segments, b.byValue[v])
	}
	for i := range split.Segments {
		b.countValues(&split.Segments[i])
	}
}

// segmentLits returns, by value, the literal for "it is in s", or 0 before that
// is defined.
func (b *builder) segmentLits(s *layout.Segment) []cnf.Lit {
	width := int(b.Layout.MaxValue + 1)
	return b.segments[s.ID*width:][:width]
}

func (b *builder) placeValue(v puzzle.Value, segments []layout.Segment, parts []cnf.Lit) {
	undefined := make([]*layout.Segment, 0, 12)
	for i := range segments {
		s := &segments[i]
		inside := &b.segmentLits(s)[v]
		if *inside == 0 {
			places := b.places(s, v)
			if len(places) > 1 {
				undefined = append(undefined, s)
				continue
			}
			*inside = b.f.Or(places)
		}
		if *inside != cnf.False {
			parts = append(parts, *inside)
		}
	}
	for i, s := range undefined {
		var inside cnf.Lit
		if len(parts) == 1 && i == len(undefined)-1 {
			inside = parts[0].Not() // of two parts, each is the other's negation
		} else {
			inside = b.f.NewVars(1).Lit()
		}
		b.f.ExactlyOne(b.Encoding, append(b.places(s, v), inside.Not()))
		b.segmentLits(s)[v], parts = inside, append(parts, inside)
	}
	b.f.ExactlyOne(b.Encoding, parts)
}

// places returns, in b.clause, the literals of the cells of s that can hold v.
func (b *builder) places(s *layout.Segment, v puzzle.Value) []cnf.Lit {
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
	if b.counted[s.ID] {
		return
	}
	b.counted[s.ID] = true
	open, needed := b.clause[:0], len(s.Cells)
	for _, inside := range b.segmentLits(s)[1:] {
		if inside == cnf.True {
			needed--
		} else if inside != cnf.False {
			open = append(open, inside)
		}
	}
	if b.clause = open; needed > 1 && len(open) <= maxCountedValues {
		b.eachChoice(make([]cnf.Lit, 0, maxCountedValues), open, len(open)-needed+1)
	}
}

// eachChoice adds a clause of chosen and each choice of n more from lits.
func (b *builder) eachChoice(chosen, lits []cnf.Lit, n int) {
	if n <= 0 {
		b.f.Add(chosen...)
		return
	}
	for i, l := range lits[:len(lits)-n+1] {
		b.eachChoice(append(chosen, l), lits[i+1:], n-1)
	}
}
