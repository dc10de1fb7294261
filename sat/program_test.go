//go:build unix

package sat_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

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
		"line 2: the model is cut short":         script("echo s SATISFIABLE; echo v 1 2"),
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
