package sat_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
	"sync"
	"testing"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
	"satgrid/internal/testkit"
	"satgrid/sat"
)

// occupy keeps searches going that would never end, until the test does. A search
// that gets no turn beside them hangs the test.
func occupy(t *testing.T, searches int) {
	var all sync.WaitGroup
	t.Cleanup(all.Wait)
	for range searches {
		all.Go(func() {
			if _, err := (sat.Gophersat{}).Load(pigeons(20, 19)).Solve(t.Context()); !errors.Is(err, context.Canceled) {
				t.Errorf("an endless search ended with %v", err)
			}
		})
	}
}

func TestTurnsChangeNoResult(t *testing.T) {
	results := func() (all []sat.Result) {
		const n = 7
		var firstHoleUnused lits
		for pigeon := range cnf.Lit(n) {
			firstHoleUnused = append(firstHoleUnused, -(n*pigeon + 1))
		}
		solver := sat.Gophersat{}.Load(pigeons(n, n))
		for _, assumed := range []lits{firstHoleUnused, nil} {
			result, err := solver.Solve(t.Context(), assumed...)
			if err != nil {
				t.Fatal(err)
			}
			all = append(all, result)
		}
		return all
	}
	alone := results()
	occupy(t, 2)
	for range 3 {
		if beside := results(); !reflect.DeepEqual(beside, alone) {
			t.Errorf("got %v beside other searches, and %v alone", beside, alone)
		}
	}
}

func text(f *cnf.Formula) string {
	var b strings.Builder
	out := dimacs.NewWriter(&b)
	out.Problem(f.Vars(), f.Len())
	for clause := range f.Clauses() {
		out.Clause(clause)
	}
	out.Flush()
	return b.String()
}

func TestProofMadeInTurnsChecks(t *testing.T) {
	occupy(t, 1)
	f := pigeons(7, 6)
	var proof strings.Builder
	if err := (sat.Gophersat{}).Prove(t.Context(), f, &proof); err != nil {
		t.Fatal(err)
	}
	if err := testkit.CheckProof(text(f), proof.String()); err != nil {
		t.Error(err)
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAProofsWriterHoldsNobodyUp(t *testing.T) {
	err := sat.Gophersat{}.Prove(t.Context(), pigeons(20, 19), writerFunc(func([]byte) (int, error) {
		if got, err := (sat.Gophersat{}).Load(pigeons(6, 5)).Solve(t.Context()); err != nil || got.Satisfiable {
			return 0, fmt.Errorf("while the writer waits: got %v, %v", got.Satisfiable, err)
		}
		return 0, io.ErrClosedPipe
	}))
	if !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("got %v, want the writer's error", err)
	}
}
