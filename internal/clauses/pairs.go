package clauses

import "satgrid/internal/layout"

// relation says, for each value of one cell, which values its partner may have.
// Where nearly all are allowed, it is shorter to forbid the others.
func (b *builder) relation(relation layout.Relation) {
	const mostlyAllowed = 8
	for _, arc := range relation.Arcs {
		if !b.proceed() {
			return
		}
		for v, from := range b.vars.Lits(int(arc.From)) {
			allowed := b.vars.values[arc.To].Intersect(arc.Allows[v])
			forbidden := b.vars.values[arc.To].Minus(allowed)
			if forbidden.Len()*mostlyAllowed < allowed.Len() {
				for w := range forbidden.All() {
					b.f.Add(from.Not(), b.vars.Lit(int(arc.To), w).Not())
				}
			} else if !forbidden.Empty() {
				b.clause = append(b.clause[:0], from.Not())
				for w := range allowed.All() {
					b.clause = append(b.clause, b.vars.Lit(int(arc.To), w))
				}
				b.f.Add(b.clause...)
			}
		}
	}
}
