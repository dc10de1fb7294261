package encode

import "satgrid/internal/layout"

// mostlyAllowed is how many allowed values there must be for each forbidden one,
// for it to be shorter to forbid those.
const mostlyAllowed = 8

// relation says, for each value of one cell, which values its partner may have.
func (b *builder) relation(relation layout.Relation) {
	for _, arc := range relation.Arcs {
		if !b.proceed() {
			return
		}
		partner := int(arc.To)
		for v, l := range b.vars.Lits(int(arc.From)) {
			allowed := b.vars.Values(partner).Intersect(arc.Allows[v])
			forbidden := b.vars.Values(partner).Minus(allowed)
			if forbidden.Empty() {
				continue
			}
			if allowed.Len() <= mostlyAllowed*forbidden.Len() {
				b.implyOneOf(l, partner, allowed)
				continue
			}
			for w := range forbidden.All() {
				b.f.Add(l.Not(), b.vars.Lit(partner, w).Not())
			}
		}
	}
}
