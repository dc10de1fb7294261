package deadline_test

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"satgrid/cnf"
	"satgrid/encode"
	"satgrid/internal/testkit"
	"satgrid/lexmin"
	"satgrid/puzzle"
	"satgrid/sat"
	"satgrid/solutions"
	"satgrid/solving"
)

// pigeons puts n of them in n-1 holes, which no solver refutes in time.
func pigeons(n int) *cnf.Formula {
	f, holes := new(cnf.Formula), make([][]cnf.Lit, n-1)
	for range n {
		var somewhere []cnf.Lit
		for i := range holes {
			l := f.NewVars(1).Lit()
			somewhere, holes[i] = append(somewhere, l), append(holes[i], l)
		}
		f.Add(somewhere...)
	}
	for _, hole := range holes {
		f.AtMostOne(cnf.Pairwise, hole)
	}
	return f
}

func TestDeadlinesEndLongWork(t *testing.T) {
	empty := func(shape puzzle.Shape) *puzzle.Puzzle { return testkit.New(t, shape, nil) }
	for name, work := range map[string]func(context.Context) error{
		"search": func(ctx context.Context) error {
			_, err := sat.Gophersat{}.Load(pigeons(20)).Solve(ctx)
			return err
		},
		"proof": func(ctx context.Context) error { return sat.Gophersat{}.Prove(ctx, pigeons(20), io.Discard) },
		"count": func(ctx context.Context) error {
			_, _, err := solutions.Count(ctx, empty(puzzle.Sudoku(9)), 0, solving.Options{})
			return err
		},
		"deduction": func(ctx context.Context) error {
			_, err := lexmin.Solve(ctx, empty(puzzle.Sudoku(100)), solving.Options{})
			return err
		},
		"encoding": func(ctx context.Context) error {
			return encode.New(empty(puzzle.Sudoku(100))).WriteDIMACS(ctx, io.Discard, encode.Options{})
		},
	} {
		t.Run(name, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Millisecond)
			defer cancel()
			if err := work(ctx); !errors.Is(err, context.DeadlineExceeded) {
				t.Errorf("got %v, want the deadline", err)
			}
		})
	}
}

// TestUnderNode runs the test above, and those of taking turns, built for wasm.
func TestUnderNode(t *testing.T) {
	if runtime.GOARCH == "wasm" || runtime.GOOS == "windows" {
		t.Skip("cannot start Go's script for node")
	}
	testkit.Need(t, "node")
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		t.Fatal(err)
	}
	node := filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "go_js_wasm_exec")
	cmd := exec.CommandContext(t.Context(), "go", "test", "-vet=off", "-timeout=2m", "-exec", "'"+node+"'",
		"-run", "Deadlines|Turns", "satgrid/internal/deadline", "satgrid/sat")
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}
