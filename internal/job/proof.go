package job

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"satgrid/internal/atomicfile"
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

func (t *Task) writeProof(ctx context.Context, p *puzzle.Puzzle, solution puzzle.Grid, opts solving.Options) error {
	err := atomicfile.Write(t.proofPaths(), func(files []io.Writer) error {
		return solutions.Prove(ctx, files[0], files[1], p, solution, opts)
	})
	if errors.As(err, new(*fs.PathError)) || errors.As(err, new(*os.LinkError)) {
		return refusal{err}
	}
	return err
}
