package testkit

import (
	"slices"

	"satgrid/cnf"
)

// Propagate returns the literals that follow from units by unit propagation, and
// false if that leads to a conflict.
func Propagate(clauses [][]cnf.Lit, units ...cnf.Lit) (map[cnf.Lit]bool, bool) {
	holds := map[cnf.Lit]bool{}
	for _, l := range units {
		if holds[l] = true; holds[-l] {
			return holds, false
		}
	}
	for changed := true; changed; {
		changed = false
		for _, clause := range clauses {
			open, last := 0, cnf.Lit(0)
			for _, l := range clause {
				if !holds[-l] && l != last {
					open, last = open+1, l
				}
			}
			if open == 0 {
				return holds, false
			}
			if open == 1 && !holds[last] {
				holds[last], changed = true, true
			}
		}
	}
	return holds, true
}

// Satisfiable is the simplest of SAT solvers, for small formulas.
func Satisfiable(f *cnf.Formula, units ...cnf.Lit) bool {
	holds, ok := Propagate(slices.Collect(f.Clauses()), units...)
	for v := cnf.Lit(1); ok && int(v) <= f.Vars(); v++ {
		if !holds[v] && !holds[-v] {
			units = slices.Clip(units)
			return Satisfiable(f, append(units, -v)...) || Satisfiable(f, append(units, v)...)
		}
	}
	return ok
}
