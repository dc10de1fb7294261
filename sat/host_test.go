package sat_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/crillab/gophersat/solver"

	"satgrid/cnf"
	"satgrid/sat"
)

// hostSolver returns a gophersat solver such as a program would make for itself.
func hostSolver(f *cnf.Formula) *solver.Solver {
	var clauses [][]int
	for clause := range f.Clauses() {
		var numbers []int
		for _, l := range clause {
			numbers = append(numbers, int(l))
		}
		clauses = append(clauses, numbers)
	}
	return solver.New(solver.ParseSlice(clauses))
}

// Both sides learn clauses all the time, so the race detector sees at once if
// they meet in gophersat's buffer.
func TestAHostProgramTakesItsTurn(t *testing.T) {
	const rounds = 20
	occupy(t, 1)
	var host sync.WaitGroup
	host.Go(func() {
		for range rounds {
			own := hostSolver(pigeons(6, 5))
			status := solver.Indet
			if err := sat.TakeTurn(t.Context(), func() { status = own.Solve() }); err != nil || status != solver.Unsat {
				t.Errorf("the host got %v, %v", status, err)
			}
		}
	})
	for range rounds {
		if got, err := (sat.Gophersat{}).Load(pigeons(6, 5)).Solve(t.Context()); err != nil || got.Satisfiable {
			t.Errorf("satgrid got %v, %v", got.Satisfiable, err)
		}
	}
	host.Wait()
}

func TestNoSearchBeginsDuringAHostsTurn(t *testing.T) {
	err := sat.TakeTurn(t.Context(), func() {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		defer cancel()
		if _, err := (sat.Gophersat{}).Load(pigeons(2, 2)).Solve(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a search ended with %v", err)
		}
		if err := sat.TakeTurn(ctx, func() { t.Error("two turns at once") }); err == nil {
			t.Error("a second turn gave no error")
		}
	})
	if err != nil {
		t.Error(err)
	}
}

func ExampleTakeTurn() {
	own := solver.New(solver.ParseSlice([][]int{{1, 2}, {-1, 2}, {1, -2}}))
	var status solver.Status
	err := sat.TakeTurn(context.Background(), func() { status = own.Solve() })
	fmt.Println(status, err)
	// Output: SAT <nil>
}
