package sat

import (
	"context"
	"fmt"

	"github.com/crillab/gophersat/solver"
)

// turn is held during a search, because all of gophersat's solvers share one
// buffer. Unlike a mutex, a channel lets a waiter give up.
var turn = make(chan struct{}, 1)

// tripwire is closed, so a solver that writes a proof line to it panics.
var tripwire = make(chan string)

func init() { close(tripwire) }

// search runs s until it decides or ctx ends. After an error s is unusable.
func search(ctx context.Context, s *solver.Solver) (status solver.Status, err error) {
	if err := ctx.Err(); err != nil {
		return solver.Indet, err
	}
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return solver.Indet, ctx.Err()
	}
	if !s.Certified {
		s.CertChan = tripwire
		stop := context.AfterFunc(ctx, func() { interrupt(s) })
		defer func() {
			if !stop() {
				err = ctx.Err()
			}
		}()
	}
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("gophersat failed: %v", r)
		}
	}()
	return s.Solve(), nil
}

// interrupt makes a running search hit the tripwire at its next conflict.
//
// gophersat has no way to stop, and an abandoned search would hold the turn for
// ever. Switching its proof output on is the one signal that costs nothing until
// it is used. The write races with the search by design: the search only reads
// the flag, either value is safe, and the solver is thrown away afterwards.
//
//go:norace
//go:noinline
func interrupt(s *solver.Solver) { s.Certified = true }
