package sat

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/crillab/gophersat/solver"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// Prove writes a proof that f is unsatisfiable, as text in the DRAT format.
// Every step follows by unit propagation, and the last is the empty clause. If f
// has a model, Prove returns an error and the text proves nothing.
func (Gophersat) Prove(ctx context.Context, f *cnf.Formula, w io.Writer) error {
	g := gopher{formula: f}
	g.build()
	proof := &proofLog{out: w}
	// Proof output starts only now: it would list the units as derived.
	if mayHaveModel, _ := g.prepare(nil); mayHaveModel {
		status, err := search(ctx, g.inner, unlimited, proof)
		if err != nil {
			return err
		}
		if status == solver.Sat {
			return dimacs.ErrHasModel
		}
	}
	proof.text = append(proof.text, emptyClause...) // gophersat leaves it out when it needs no search
	return proof.flush()
}

const emptyClause = "0\n"

// A proofLog holds the steps of a proof until there is time to write them. A nil
// one drops them.
type proofLog struct {
	out  io.Writer
	text []byte
}

// add takes a line from gophersat, and puts it in the formula's own variables.
func (p *proofLog) add(line string) {
	if p == nil || line == "0" {
		return
	}
	for word := range strings.FieldsSeq(line) {
		if n, _ := strconv.Atoi(word); n != 0 {
			p.text = strconv.AppendInt(p.text, int64(fromInner(n)), 10)
			p.text = append(p.text, ' ')
		}
	}
	p.text = append(p.text, "0\n"...)
}

func (p *proofLog) full() bool { return p != nil && len(p.text) >= 64<<10 }

func (p *proofLog) flush() error {
	if p == nil || len(p.text) == 0 {
		return nil
	}
	_, err := p.out.Write(p.text)
	p.text = p.text[:0]
	return err
}
