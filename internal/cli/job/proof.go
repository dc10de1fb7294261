package job

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"satgrid/encode"
	"satgrid/internal/cli/batch"
	"satgrid/internal/dimacs"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// proofPaths returns the names of the formula and its proof, if one is wanted.
func (t *Task) proofPaths() []string {
	if t.Settings.ProofDir == "" {
		return nil
	}
	stem := filepath.Join(t.Settings.ProofDir, strconv.Itoa(t.Number))
	return []string{stem + ".cnf", stem + ".drat"}
}

// removeOldProof keeps the files of an earlier run from seeming to prove this puzzle.
func (t *Task) removeOldProof() {
	for _, path := range t.proofPaths() {
		if info, err := os.Lstat(path); err == nil && !info.IsDir() {
			os.Remove(path)
		}
	}
}

// prove writes the proof of a's verdict. The verdict outlasts a deadline or a solver
// that breaks down, but not a model that disputes it.
func (t *Task) prove(ctx context.Context, p *puzzle.Puzzle, opts solving.Options, a *Answer) error {
	err := batch.WriteFiles(t.proofPaths(), func(files []io.Writer) error {
		return solutions.Prove(ctx, files[0], files[1], p, a.Solution, opts)
	})
	switch {
	case err == nil, errors.Is(err, dimacs.ErrHasModel), errors.Is(err, encode.ErrTooLarge):
		return err
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	case errors.As(err, new(*fs.PathError)), errors.As(err, new(*os.LinkError)):
		return refusal{err}
	}
	*a = Unproved(*a, err)
	return nil
}

// Unproved returns a verdict whose proof was given up.
func Unproved(verdict Answer, cause error) Answer {
	verdict.NoProof = "the proof is missing: " + cause.Error()
	return verdict
}
