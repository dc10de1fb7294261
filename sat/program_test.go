//go:build unix

package sat_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"satgrid/cnf"
	"satgrid/internal/testkit"
	"satgrid/sat"
)

func TestRealSolvers(t *testing.T) {
	for _, name := range testkit.Solvers {
		t.Run(name, func(t *testing.T) {
			testkit.Need(t, name)
			solver := sat.Program{Path: name}.Load(formula(4, lits{1, 2}, lits{-1, 3}))
			if got, err := solver.Solve(t.Context(), -2); err != nil || !got.Model.Holds(1) || !got.Model.Holds(3) {
				t.Errorf("got %+v, %v", got, err)
			}
			solver.Add(-3)
			if got, err := solver.Solve(t.Context(), -2); err != nil || got.Satisfiable {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestRealSolversGiveUp(t *testing.T) {
	for name, args := range map[string][]string{
		"cadical": {"-c", "1"}, "cryptominisat5": {"--maxconfl", "1"}, "picosat": {"-l", "1"}, "z3": {"sat.max_conflicts=1"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Need(t, name)
			_, err := sat.Program{Path: name, Args: args}.Load(pigeons(11, 10)).Solve(t.Context())
			if !strings.Contains(fmt.Sprint(err), "gave up without an answer") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestRealSolversCountConflicts(t *testing.T) {
	for command, says := range map[string]bool{
		"cadical": true, "cadical -q": false, "cryptominisat5": true, "minisat": true,
		"picosat": false, "picosat -v": true, "z3": false, "z3 -st": true,
	} {
		t.Run(command, func(t *testing.T) {
			words := strings.Fields(command)
			testkit.Need(t, words[0])
			got, err := sat.Program{Path: words[0], Args: words[1:]}.Load(pigeons(7, 6)).Solve(t.Context())
			if err != nil || got.Uncounted == says || got.Conflicts > 0 != says {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestCadicalProves(t *testing.T) {
	testkit.Need(t, "cadical")
	cadical := sat.Program{Path: "cadical"}
	for name, f := range map[string]*cnf.Formula{
		"by search": pigeons(6, 5), "opposite units": formula(1, lits{1}, lits{-1}), "the empty clause": formula(1, lits{}),
	} {
		var proof strings.Builder
		if err := cadical.Prove(t.Context(), f, &proof); err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if err := testkit.CheckProof(text(f), proof.String()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	if err := cadical.Prove(t.Context(), pigeons(3, 3), io.Discard); !strings.Contains(fmt.Sprint(err), "has a model") {
		t.Errorf("for a satisfiable formula: got %v", err)
	}
}

func script(text string) sat.Program { return sat.Program{Path: "sh", Args: []string{"-c", text}} }

func TestBrokenSolvers(t *testing.T) {
	tmp := t.TempDir()
	t.Setenv("TMPDIR", tmp)
	for want, program := range map[string]sat.Program{
		"executable file not found":               {Path: "no-such-solver"},
		"signal: segmentation fault":              script("echo s UNSATISFIABLE; kill -SEGV $$"),
		`failed (exit status 1): "out of cheese"`: script("echo out of cheese >&2; exit 1"),
		"gave up":                                script("echo s UNKNOWN"),
		"gave up without an answer":              script("echo c thinking"),
		"breaks the formula at the clause [1 2]": script("echo s SATISFIABLE; echo v -1 -2 0"),
		"breaks the formula at the clause [2]":   script("echo s SATISFIABLE; echo v 1 -2 0"),
		"line 2: the model is cut short":         script("echo s SATISFIABLE; echo v 1"),
		"says unsatisfiable, but exits with 10":  script("echo s UNSATISFIABLE; exit 10"),
		"says satisfiable, but exits with 20":    script("echo s SATISFIABLE; echo v 1 2 0; exit 20"),
		"unsatisfiable, yet has a model":         script("echo s UNSATISFIABLE; echo v 1 2"),
		"a second answer":                        script("echo s SATISFIABLE; echo v 1 2 0; echo s UNSATISFIABLE; exit 20"),
		"satisfiable, but has no model":          script("echo s SATISFIABLE; exit 10"),
		`gave up without an answer: "tired"`:     script("echo s UNSATISFIABLE; echo tired >&2; exit 15"),
	} {
		if _, err := program.Load(formula(2, lits{1, 2})).Solve(t.Context(), 2); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := script("sleep 1000").Load(formula(1)).Solve(ctx); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v, want the deadline", err)
	}
	if left, _ := os.ReadDir(tmp); len(left) > 0 {
		t.Errorf("temporary files are left: %v", left)
	}
}
