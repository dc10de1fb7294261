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
		holds[l] = true
		if holds[-l] {
			return holds, false
		}
	}
	for {
		changed := false
		for _, clause := range clauses {
			open, last := notFalse(clause, holds)
			if open == 0 {
				return holds, false
			}
			if open == 1 && !holds[last] {
				holds[last] = true
				changed = true
			}
		}
		if !changed {
			return holds, true
		}
	}
}

// notFalse counts the literals of a clause that are not false, and returns the last
// of them. A literal that only repeats the one counted before it is skipped.
func notFalse(clause []cnf.Lit, holds map[cnf.Lit]bool) (count int, last cnf.Lit) {
	for _, l := range clause {
		if !holds[-l] && l != last {
			count++
			last = l
		}
	}
	return count, last
}

// Satisfiable is the simplest of SAT solvers, for small formulas. It propagates
// the units, and then tries both values of the first variable that is left.
func Satisfiable(f *cnf.Formula, units ...cnf.Lit) bool {
	holds, ok := Propagate(slices.Collect(f.Clauses()), units...)
	if !ok {
		return false
	}
	for v := cnf.Lit(1); int(v) <= f.Vars(); v++ {
		if holds[v] || holds[-v] {
			continue
		}
		units = slices.Clip(units) // So each append below makes a copy.
		return Satisfiable(f, append(units, -v)...) || Satisfiable(f, append(units, v)...)
	}
	return true
}
