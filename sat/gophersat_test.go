package sat_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"

	"satgrid/cnf"
	"satgrid/internal/testkit"
	"satgrid/sat"
)

type lits = []cnf.Lit

func formula(vars int, clauses ...lits) *cnf.Formula {
	f := new(cnf.Formula)
	f.NewVars(vars)
	for _, clause := range clauses {
		f.Add(clause...)
	}
	return f
}

// pigeons is unsatisfiable if there are more of them than holes, and from about
// twelve holes on no solver will ever find that out.
func pigeons(n, holes int) *cnf.Formula {
	f, inHole := formula(n*holes), make([]lits, holes)
	for pigeon := range n {
		var somewhere lits
		for hole := range holes {
			l := cnf.Lit(pigeon*holes + hole + 1)
			somewhere, inHole[hole] = append(somewhere, l), append(inHole[hole], l)
		}
		f.Add(somewhere...)
	}
	for _, hole := range inHole {
		f.AtMostOne(cnf.Pairwise, hole)
	}
	return f
}

// A call adds a clause, if it has one, and then solves.
type call struct {
	add, assume lits
	want        bool
}

func TestGophersatTraps(t *testing.T) {
	for name, test := range map[string]struct {
		formula *cnf.Formula
		calls   []call
	}{
		"Assume forgets unit clauses": {formula(3, lits{1}, lits{2, 3}),
			[]call{{assume: lits{2}, want: true}, {assume: lits{-1}}}},
		"Assume forgets what unit clauses imply": {formula(2, lits{1}, lits{-1, 2}),
			[]call{{assume: lits{-2}}, {want: true}}},
		"the later of two opposite assumptions wins": {formula(3, lits{1, 2}, lits{2, 3}),
			[]call{{assume: lits{1, -1}}, {assume: lits{1, 1}, want: true}}},
		"Assume revives opposite unit clauses": {formula(1, lits{1}, lits{-1}),
			[]call{{}, {assume: lits{1}}, {}}},
		"Assume revives the empty clause": {formula(1, lits{}),
			[]call{{assume: lits{1}}, {}}},
		"an added clause is dropped as true under old assumptions": {formula(3, lits{1, 2, 3}),
			[]call{{assume: lits{1}, want: true}, {add: lits{1, 2}, assume: lits{-1, -2}}}},
		"an added clause loses what old assumptions make false": {formula(3, lits{1, 2, 3}),
			[]call{{assume: lits{-1}, want: true}, {add: lits{1, 2}, assume: lits{-2}, want: true}}},
		"an added unit is erased by Assume": {formula(2, lits{1, 2}),
			[]call{{want: true}, {add: lits{-1}, want: true}, {assume: lits{1}}}},
		"an added clause that comes down to a unit is erased by Assume": {formula(3, lits{1}, lits{2, 3}),
			[]call{{want: true}, {add: lits{-1, -2}, want: true}, {assume: lits{2}}}},
		"an added clause has variables that no other has": {formula(4, lits{1, 2}),
			[]call{{add: lits{3, 4}, want: true}, {add: lits{3, -4}, want: true}, {add: lits{-3, 4}, want: true}, {add: lits{-3, -4}}}},
		"UNSAT under assumptions sticks, and Model repeats the one before": {formula(2, lits{1, 2}),
			[]call{{want: true}, {assume: lits{-1, -2}}, {want: true}}},
		"no variables": {formula(0), []call{{want: true}, {add: lits{cnf.False}}}},
	} {
		t.Run(name, func(t *testing.T) {
			solver := sat.Gophersat{}.Load(test.formula)
			for i, c := range test.calls {
				if c.add != nil {
					solver.Add(c.add...)
				}
				got, err := solver.Solve(t.Context(), c.assume...)
				if err != nil || got.Satisfiable != c.want || !c.want && got.Model != nil {
					t.Fatalf("call %d: got %+v, %v; want satisfiable %v", i+1, got, err, c.want)
				}
			}
		})
	}
}

// Every conflict here teaches a unit and no clause, so the list of clauses that
// gophersat thins out after 2000 conflicts is empty.
func TestManyConflictsThatTeachNoClause(t *testing.T) {
	f := formula(12000)
	for v := cnf.Lit(1); v < 12000; v += 3 {
		f.Add(-v, v+1)
		f.Add(-v, -v-1)
		f.Add(v, -v-1)
	}
	if got, err := (sat.Gophersat{}).Load(f).Solve(t.Context()); err != nil || !got.Satisfiable || got.Conflicts < 2000 {
		t.Fatalf("got %v after %d conflicts, %v", got.Satisfiable, got.Conflicts, err)
	}
}

func TestUnknownVariablesAreErrors(t *testing.T) {
	solver := sat.Gophersat{}.Load(formula(2, lits{1, 2}))
	if _, err := solver.Solve(t.Context(), 3); err == nil {
		t.Error("an assumption on a new variable was accepted")
	}
	solver.Add(1, 3)
	if _, err := solver.Solve(t.Context()); err == nil {
		t.Error("a clause with a new variable was accepted")
	}
}

type steerable interface{ Prefer(lits) }

func TestPreferredLiteralsAreDecidedFirst(t *testing.T) {
	for _, preferred := range (lits{1, 2, 3, 4}) {
		f := formula(4)
		f.ExactlyOne(cnf.Pairwise, lits{1, 2, 3, 4})
		solver := sat.Gophersat{}.Load(f)
		solver.(steerable).Prefer(lits{preferred, cnf.True, 99})
		// The solver would otherwise keep to the model of the first call.
		for _, assumed := range []lits{{preferred.Not()}, nil} {
			if got, err := solver.Solve(t.Context(), assumed...); err != nil || got.Model.Holds(preferred) != (assumed == nil) {
				t.Errorf("preferring %d under %v: got %v, %v", preferred, assumed, got.Model, err)
			}
		}
	}
}

func TestRandomCallsAgreeWithDPLL(t *testing.T) {
	testkit.Property(t, 1500, func(t *rapid.T) {
		vars := rapid.IntRange(1, 12).Draw(t, "vars")
		lit := rapid.Map(rapid.IntRange(0, 2*vars-1), func(n int) cnf.Lit { return cnf.Lit((n/2 + 1) * (n%2*2 - 1)) })
		clauses := rapid.SliceOfN(rapid.SliceOfN(lit, 3, 4), 2*vars, 5*vars).Draw(t, "clauses")
		clauses = append(clauses, rapid.SliceOfN(rapid.SliceOfN(lit, 1, 2), 0, 2).Draw(t, "short clauses")...)
		solver := sat.Gophersat{}.Load(formula(vars, clauses...))
		solver.(steerable).Prefer(rapid.SliceOfN(lit, 0, vars).Draw(t, "preferred"))
		for range 12 {
			if rapid.Bool().Draw(t, "add") {
				clauses = append(clauses, rapid.SliceOfN(lit, 1, 4).Draw(t, "clause"))
				solver.Add(clauses[len(clauses)-1]...)
			}
			assumed := rapid.SliceOfN(lit, 0, 3).Draw(t, "assumptions")
			got, err := solver.Solve(context.Background(), assumed...)
			if want := testkit.Satisfiable(formula(vars, clauses...), assumed...); err != nil || got.Satisfiable != want {
				t.Fatalf("got %v, %v; want %v", got.Satisfiable, err, want)
			}
			for _, clause := range slices.AppendSeq(slices.Clone(clauses), slices.Chunk(assumed, 1)) {
				if got.Satisfiable && !slices.ContainsFunc(clause, got.Model.Holds) {
					t.Fatalf("the model %v breaks %v", got.Model, clause)
				}
			}
		}
	})
}

func TestSolversInSeveralGoroutines(t *testing.T) {
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() {
			for i := range 30 {
				got, err := sat.Gophersat{}.Load(pigeons(5+i%2, 5)).Solve(t.Context())
				if err != nil || got.Satisfiable != (i%2 == 0) {
					t.Errorf("round %d: got %v, %v", i, got.Satisfiable, err)
				}
			}
		})
	}
	all.Wait()
}

func TestContextStopsASearch(t *testing.T) {
	endless := pigeons(20, 19)
	solver := sat.Gophersat{}.Load(endless)
	for name, run := range map[string]func(context.Context) error{
		"solve": func(ctx context.Context) error { _, err := solver.Solve(ctx); return err },
		"prove": func(ctx context.Context) error { return sat.Gophersat{}.Prove(ctx, endless, io.Discard) },
	} {
		ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
		if err := run(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("%s: got %v", name, err)
		}
		cancel()
	}
	// The stopped solver can be used again, and others get their turn.
	if got, err := solver.Solve(t.Context(), 1, 20); err != nil || got.Satisfiable {
		t.Errorf("afterwards: got %v, %v", got.Satisfiable, err)
	}
}

func TestProveRefusesASatisfiableFormula(t *testing.T) {
	if err := (sat.Gophersat{}).Prove(t.Context(), pigeons(3, 3), io.Discard); err == nil {
		t.Error("got a proof")
	}
}

func ExampleGophersat() {
	var f cnf.Formula
	f.Add(1, 2)
	f.Add(-1, 2)
	solver := sat.Gophersat{}.Load(&f)
	free, _ := solver.Solve(context.Background())
	forced, _ := solver.Solve(context.Background(), -2)
	fmt.Println(free.Model.Holds(2), forced.Satisfiable)
	// Output: true false
}
