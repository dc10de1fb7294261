package encode

import (
	"satgrid/cnf"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// build adds the whole formula, from the first clause to the last.
func (b *builder) build() error {
	b.f.NewVars(b.vars.Len())
	if b.vars.Len() == 0 {
		b.section("nothing is open", b.placeholder)
	}
	if b.hasCellWithoutValues() {
		b.section("a cell has no candidate", func() { b.f.Add() })
		return b.err
	}

	if b.opts.Minimal {
		b.section("each cell has a value", b.cells)
	} else {
		b.section("each cell has one value", b.cells)
	}
	b.rules()
	if !b.opts.reduced() {
		b.section("void cells", b.voids)
		b.section("clues", b.clues)
	}
	b.section("excluded solutions", b.exclusions)
	b.section("the cube", b.cube)
	if !b.proceed() { // the last section may have passed the limit
		return b.err
	}
	return nil
}

// placeholder adds a variable that is true, as proof checkers refuse a formula without any.
func (b *builder) placeholder() {
	l := b.newLit()
	b.f.Add(l)
	if b.names != nil {
		b.names.name(l, "always true")
	}
}

func (b *builder) hasCellWithoutValues() bool {
	for c, values := range b.vars.values {
		if values.Empty() && !b.layout.IsVoid(layout.Cell(c)) {
			return true
		}
	}
	return false
}

// cells gives each cell exactly one value.
func (b *builder) cells() {
	for cell := range b.vars.Cells() {
		if !b.proceed() {
			return
		}
		if b.layout.IsVoid(layout.Cell(cell)) {
			continue
		}
		b.clause = b.clause[:0]
		for _, l := range b.vars.Lits(cell) {
			b.clause = append(b.clause, l)
		}
		b.f.Add(b.clause...)
		if !b.opts.Minimal {
			b.atMostOne(b.clause)
		}
	}
}

// rules adds the clauses of each constraint. Each kind has a file of its own.
func (b *builder) rules() {
	for i := range b.layout.Groups {
		group := &b.layout.Groups[i]
		b.section(group.Rule, func() { b.distinct(group) })
	}
	for _, relation := range b.layout.Relations {
		b.section(relation.Rule, func() { b.relation(relation) })
	}
	for _, choice := range b.layout.Choices {
		b.section(choice.Rule, func() { b.pickCombination(choice.Cells, choice.Fitting(nil, b.vars.values)) })
	}
	for i := range b.layout.Diagrams {
		diagram := &b.layout.Diagrams[i]
		b.section(diagram.Rule, func() { b.diagram(diagram) })
	}
	for i := range b.layout.Circuits {
		circuit := &b.layout.Circuits[i]
		b.section(circuit.Rule, func() { b.circuit(circuit) })
	}
	b.boundCliques()
	for i := range b.layout.Sums {
		sum := &b.layout.Sums[i]
		b.section(sum.Rule, func() { b.sum(sum) })
	}
}

// voids makes the variables of void cells false. The plain formula has them only to
// keep its numbering simple.
func (b *builder) voids() {
	for _, c := range b.layout.Voids {
		for i := range cnf.Var(b.layout.MaxValue) {
			b.f.Add((b.vars.first[c] + i).Lit().Not())
		}
	}
}

// clues adds a unit clause for each clue, and for each value that pencil marks rule out.
func (b *builder) clues() {
	for cell, marked := range b.puzzle.Marks() {
		for v, l := range b.vars.Lits(cell) {
			if !marked.Has(v) {
				b.f.Add(l.Not())
			}
		}
	}
	for cell, v := range b.puzzle.Clues() {
		if v != puzzle.Blank {
			b.f.Add(b.vars.Lit(cell, v))
		}
	}
}

// exclusions adds a blocking clause for each excluded grid.
func (b *builder) exclusions() {
	for _, g := range b.opts.Exclude {
		b.f.Add(b.vars.Exclude(g)...)
	}
}

// cube adds a unit clause for each literal of the cube.
func (b *builder) cube() {
	for _, l := range b.opts.Cube {
		b.f.Add(l)
	}
}

// implyOneOf adds the clause that if a literal is true, then a cell holds one of some values.
func (b *builder) implyOneOf(l cnf.Lit, cell int, values puzzle.Set) {
	b.clause = append(b.clause[:0], l.Not())
	for v := range values.All() {
		b.clause = append(b.clause, b.vars.Lit(cell, v))
	}
	b.f.Add(b.clause...)
}
