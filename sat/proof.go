package sat

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"strconv"
	"strings"

	"github.com/crillab/gophersat/solver"

	"satgrid/cnf"
)

// Prove writes a proof that f is unsatisfiable, as text in the DRAT format.
// Every step follows by unit propagation, and the last is the empty clause. If f
// has a model, Prove returns an error and the text proves nothing. While w blocks,
// so does every other search of gophersat's in the process.
func (Gophersat) Prove(ctx context.Context, f *cnf.Formula, w io.Writer) error {
	g := gopher{formula: f}
	g.build()
	out := bufio.NewWriter(w)
	// Proof output starts only now: it would list the units as derived.
	if open, _ := g.prepare(nil); open {
		if err := logSearch(ctx, g.inner, out); err != nil {
			return err
		}
	}
	out.WriteString("0\n") // gophersat leaves it out when it needs no search
	return out.Flush()
}

// logSearch copies each clause that s learns to out.
func logSearch(ctx context.Context, s *solver.Solver, out *bufio.Writer) error {
	lines := make(chan string, 256)
	s.Certified, s.CertChan = true, lines
	var status solver.Status
	var err error
	go func() {
		defer close(lines)
		status, err = search(ctx, s)
	}()
	var writeErr error
	for line := range lines {
		if ctx.Err() != nil || writeErr != nil {
			divert(s)
		} else if line != "0" {
			_, writeErr = out.Write(renumber(line))
		}
	}
	switch {
	case ctx.Err() != nil || writeErr != nil:
		return cmp.Or(ctx.Err(), writeErr)
	case err == nil && status == solver.Sat:
		return errors.New("sat: the formula has a model")
	}
	return err
}

// renumber puts a line of gophersat's proof in the formula's own variables.
func renumber(line string) (text []byte) {
	for word := range strings.FieldsSeq(line) {
		if n, _ := strconv.Atoi(word); n != 0 {
			text = append(strconv.AppendInt(text, int64(fromInner(n)), 10), ' ')
		}
	}
	return append(text, "0\n"...)
}

// divert is interrupt for a search that is writing its proof.
//
//go:norace
//go:noinline
func divert(s *solver.Solver) { s.CertChan = tripwire }
