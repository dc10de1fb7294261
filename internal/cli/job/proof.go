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
		info, err := os.Lstat(path)
		if err == nil && !info.IsDir() {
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
	case err == nil:
		return nil
	case errors.Is(err, dimacs.ErrHasModel) || errors.Is(err, encode.ErrTooLarge):
		return err
	case ctx.Err() != nil:
		*a = Unproved(*a, context.Cause(ctx))
		return nil
	case isFileError(err):
		return refusal{err}
	default:
		*a = Unproved(*a, err)
		return nil
	}
}

// isFileError reports whether err came from making, writing or renaming a file.
func isFileError(err error) bool {
	_, isPathError := errors.AsType[*fs.PathError](err)
	_, isLinkError := errors.AsType[*os.LinkError](err)
	return isPathError || isLinkError
}

// Unproved returns a verdict whose proof was given up.
func Unproved(verdict Answer, cause error) Answer {
	verdict.NoProof = "the proof is missing: " + cause.Error()
	return verdict
}
