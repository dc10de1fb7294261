package cnf_test

import (
	"fmt"
	"math/bits"
	"slices"
	"testing"

	"satgrid/cnf"
	"satgrid/internal/testkit"
)

func TestAddNormalises(t *testing.T) {
	var f cnf.Formula
	f.Add(3, 1, 3, cnf.False, -2)
	f.Add(1, 9, -1)
	f.Add(8, cnf.True)
	f.Add(cnf.False)
	if got, want := fmt.Sprint(slices.Collect(f.Clauses()), f.Vars(), f.Len(), f.Literals()), "[[3 1 -2] []] 3 2 3"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// TestAtMostOne tries every assignment of the inputs, on the SAT side and the
// UNSAT side, and checks what unit propagation derives from each.
func TestAtMostOne(t *testing.T) {
	for _, encoding := range testkit.Encodings {
		for n := range 12 {
			f, inputs := atMostOne(encoding, n)
			for pattern := range uint(1) << n {
				units := slices.Clone(inputs)
				for i := range units {
					if pattern>>i&1 == 0 {
						units[i] = units[i].Not()
					}
				}
				if got, want := testkit.Satisfiable(f, units...), bits.OnesCount(pattern) <= 1; got != want {
					t.Fatalf("%v: satisfiable with %v is %v", encoding, units, got)
				}
			}
		}
	}
}

func TestOneTrueLiteralPropagatesToAllOthers(t *testing.T) {
	for _, encoding := range testkit.Encodings {
		for _, n := range []int{2, 5, 9, 13, 25, 50} {
			f, inputs := atMostOne(encoding, n)
			for _, chosen := range inputs {
				derived, _ := testkit.Propagate(slices.Collect(f.Clauses()), chosen)
				for _, other := range inputs {
					if other != chosen && !derived[other.Not()] {
						t.Fatalf("%v of %d: %d does not rule out %d", encoding, n, chosen, other)
					}
				}
				if !testkit.Satisfiable(f, chosen) {
					t.Fatalf("%v of %d: %d alone is refused", encoding, n, chosen)
				}
			}
		}
	}
}

func atMostOne(encoding cnf.Encoding, n int) (*cnf.Formula, []cnf.Lit) {
	f, inputs := new(cnf.Formula), make([]cnf.Lit, n)
	for i := range inputs {
		if inputs[i] = f.NewVars(1).Lit(); i%3 == 2 {
			inputs[i] = inputs[i].Not()
		}
	}
	f.AtMostOne(encoding, inputs)
	return f, inputs
}

func ExampleFormula_ExactlyOne() {
	var f cnf.Formula
	f.ExactlyOne(cnf.Pairwise, []cnf.Lit{1, 2, 3})
	for clause := range f.Clauses() {
		fmt.Println(clause)
	}
	// Output:
	// [1 2 3]
	// [-1 -2]
	// [-1 -3]
	// [-2 -3]
}
