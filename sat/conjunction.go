package sat

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"satgrid/cnf"
	"satgrid/internal/dimacs"
)

// A conjunction is several formulas over the same variables.
type conjunction []*cnf.Formula

func (c conjunction) vars() (n int) {
	for _, f := range c {
		n = max(n, f.Vars())
	}
	return n
}

func (c conjunction) write(ctx context.Context, path string) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	stop := context.AfterFunc(ctx, func() { file.Close() }) // fails the writes that remain
	defer stop()
	clauses := 0
	for _, f := range c {
		clauses += f.Len()
	}
	out := dimacs.NewWriter(file)
	out.Problem(c.vars(), clauses)
	for _, f := range c {
		for clause := range f.Clauses() {
			out.Clause(clause)
		}
	}
	return errors.Join(out.Flush(), file.Close())
}

func (c conjunction) check(model cnf.Model) error {
	for _, f := range c {
		for clause := range f.Clauses() {
			if !slices.ContainsFunc(clause, model.Holds) {
				return fmt.Errorf("its model breaks the formula at the clause %.60s", fmt.Sprint(clause))
			}
		}
	}
	return nil
}
