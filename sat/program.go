package sat

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// A Program is a backend that runs another solver once for each question, as
// "Path Args... FILE", without a shell. The solver must answer on standard
// output in the SAT competition's format. One whose name starts with "minisat"
// is given a second file for its answer, and one with "glucose" the flag -model.
//
// Every model is checked, and an answer that contradicts itself or the exit code
// is an error. A plain answer of unsatisfiable is taken on trust.
type Program struct {
	Path string // a file, or a name to look for in PATH
	Args []string
}

// Load implements Backend.
func (p Program) Load(f *cnf.Formula) Solver { return &external{program: p, formula: f} }

// external is the Solver of a Program.
type external struct {
	program Program
	formula *cnf.Formula
	added   cnf.Formula
}

func (e *external) Add(clause ...cnf.Lit) { e.added.Add(clause...) }

func (e *external) Solve(ctx context.Context, assumptions ...cnf.Lit) (Result, error) {
	var units cnf.Formula
	for _, l := range assumptions {
		if l == 0 {
			return Result{}, errUnknownVariable(0, e.formula.Vars())
		}
		units.Add(l)
	}
	question := conjunction{e.formula, &e.added, &units}
	if vars := e.formula.Vars(); question.vars() > vars {
		return Result{}, errUnknownVariable(cnf.Var(question.vars()), vars)
	}
	result := Result{Uncounted: true}
	err := e.program.withRun(ctx, question, func(r *run) error { return r.solve(ctx, &result) })
	if err != nil {
		result.Model = nil
	}
	result.Satisfiable = result.Model != nil
	return result, err
}

// solve runs the program on the question, and fills in what it says.
func (r *run) solve(ctx context.Context, result *Result) (err error) {
	dialect := dimacs.DialectOf(r.Path)
	args := slices.Concat(dialect.ModelArgs, []string{r.formulaPath()})
	answerPath := r.outputPath()
	if dialect.ResultFile {
		answerPath = r.resultPath()
		args = append(args, answerPath)
	}
	if err := r.execute(ctx, args...); err != nil {
		return err
	}
	conflicts, said := r.conflicts()
	result.Conflicts = conflicts
	result.Uncounted = !said
	result.Model, err = r.answer(answerPath)
	return err
}

// Prove implements Prover for CaDiCaL, by a name that starts with "cadical". It
// fails for any other program. The proof ends in the empty clause, but is not checked.
func (p Program) Prove(ctx context.Context, f *cnf.Formula, w io.Writer) error {
	proofArgs := dimacs.DialectOf(p.Path).ProofArgs
	if proofArgs == nil {
		return fmt.Errorf("solver %s: it cannot write proofs", p.Path)
	}
	return p.withRun(ctx, conjunction{f}, func(r *run) error {
		args := slices.Concat(proofArgs, []string{r.formulaPath(), r.resultPath()})
		if err := r.execute(ctx, args...); err != nil {
			return err
		}
		model, err := r.answer(r.outputPath())
		if err != nil {
			return err
		}
		if model != nil {
			return dimacs.ErrHasModel
		}
		for clause := range f.Clauses() {
			if len(clause) == 0 { // CaDiCaL then sees nothing to prove
				_, err := io.WriteString(w, emptyClause)
				return err
			}
		}
		return copyProof(ctx, w, r.resultPath())
	})
}

// copyProof copies a text proof up to its empty clause.
func copyProof(ctx context.Context, w io.Writer, path string) error {
	file, err := os.Open(path)
	if err != nil {
		return errors.New("it wrote no proof")
	}
	defer file.Close()
	in := bufio.NewReader(file)
	out := bufio.NewWriter(w)
	for ctx.Err() == nil {
		step, err := in.ReadString('\n')
		if err == io.EOF {
			return errors.New("its proof does not reach the empty clause")
		}
		if err != nil {
			return err
		}
		if _, err := out.WriteString(step); err != nil {
			return err
		}
		if step == emptyClause || step == "0\r\n" {
			return out.Flush()
		}
	}
	return ctx.Err()
}
