package layout

import (
	"sync"

	"satgrid/puzzle"
)

// Of returns the layout of p's rules. It is cheap to ask again for a puzzle, or
// for one that differs from it only in its clues and marks.
func Of(p *puzzle.Puzzle) *Layout {
	if len(p.ExtraRules()) == 0 {
		return ofShape(p)
	}
	return ofVariant(p)
}

// byShape has the layout of each shape's basic rules, for good.
var byShape sync.Map // puzzle.Shape to *Layout

func ofShape(p *puzzle.Puzzle) *Layout {
	if shape := p.Shape(); shape.Void != "" || shape.Grids != "" {
		return compile(p) // a collection may have another such board for each puzzle
	}
	l, ok := byShape.Load(p.Shape())
	if !ok {
		l, _ = byShape.LoadOrStore(p.Shape(), compile(p))
	}
	return l.(*Layout)
}

// recent has the variants that were compiled last. A pool suits that: it keeps
// about one for each core, and lets the garbage collector have them.
var recent sync.Pool // of *variant

type variant struct {
	rules  []puzzle.Rule
	layout *Layout
}

func ofVariant(p *puzzle.Puzzle) *Layout {
	v, ok := recent.Get().(*variant)
	if !ok || !identical(v.rules, p.ExtraRules()) {
		v = &variant{rules: p.ExtraRules(), layout: compile(p)}
	}
	recent.Put(v)
	return v.layout
}

// identical reports whether two lists of rules, neither empty, are the very same memory. Puzzles
// share it exactly when one was made from the other by WithClues or WithMarks.
func identical(a, b []puzzle.Rule) bool { return len(a) == len(b) && &a[0] == &b[0] }
