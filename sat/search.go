package sat

import (
	"context"
	"fmt"
	"runtime"
	"time"

	"github.com/crillab/gophersat/solver"

	"satgrid/internal/deadline"
)

const (
	// timeSlice is how long a search keeps the turn while another waits.
	timeSlice = 5 * time.Millisecond
	// linger is how long proof output stays on after a pause. On one core, the
	// warden would otherwise not run until the search is preempted.
	linger = 100 * time.Millisecond
)

// search runs s until it decides or ctx ends, taking turns with other searches. If
// proof is not nil, it gets each clause that s learns. After an error s is unusable.
func search(ctx context.Context, s *solver.Solver, proof *proofLog) (solver.Status, error) {
	if err := turn.take(ctx); err != nil {
		return solver.Indet, err
	}
	defer turn.release()

	w := &warden{solver: s, proof: proof, lines: make(chan string), done: make(chan struct{})}
	s.Certified, s.CertChan = w.alwaysListens(), w.lines
	delay := timeSlice // most searches are over by then, and need no warden
	if w.alwaysListens() {
		delay = 0
	}
	stopped := make(chan error)
	start := time.AfterFunc(delay, func() { stopped <- w.watch(ctx) })

	status, err := solve(s)
	if !start.Stop() {
		close(w.done)
		if cause := <-stopped; cause != nil {
			err = cause
		}
	}
	s.Certified = false // Assume would send lines too
	return status, err
}

func solve(s *solver.Solver) (status solver.Status, err error) {
	defer func() {
		if r := recover(); r != nil {
			err = fmt.Errorf("gophersat failed: %v", r)
		}
	}()
	return s.Solve(), nil
}

// A warden pauses and stops a search from another goroutine, which gophersat has
// no calls for. With its proof output on, a search sends a line after each conflict,
// when it is done with the shared buffer. It waits there while nobody receives, and
// panics there if the channel is closed. A pause does not change its course.
type warden struct {
	solver  *solver.Solver
	proof   *proofLog
	lines   chan string
	done    chan struct{} // closed when the search has returned
	resumed time.Time     // after the last pause
}

// alwaysListens reports whether proof output stays on. Where nothing is preempted,
// it is what lets the warden run.
func (w *warden) alwaysListens() bool { return w.proof != nil || deadline.Cooperative }

// watch returns when the search has, with the reason if it was stopped. The turn
// is held when it starts and when it returns.
func (w *warden) watch(ctx context.Context) error {
	sliceEnd := time.NewTimer(0)
	defer sliceEnd.Stop()
	for {
		select {
		case <-w.done:
			return nil
		case line := <-w.lines:
			w.proof.add(line)
		case <-ctx.Done():
			w.stop()
			return ctx.Err()
		case <-sliceEnd.C:
			if err := w.giveWay(ctx); err != nil {
				w.stop()
				return err
			}
			sliceEnd.Reset(timeSlice)
		}
	}
}

// giveWay lets the searches that wait have their turns. It also writes out the
// proof meanwhile, so that a slow writer holds nobody up.
func (w *warden) giveWay(ctx context.Context) error {
	if !turn.wanted() && !w.proof.full() {
		setProofOutput(w.solver, w.alwaysListens() || time.Since(w.resumed) < linger)
		return nil
	}
	if paused := w.pause(); !paused {
		return nil
	}
	turn.release()
	err := w.proof.flush()
	if err == nil {
		err = turn.take(ctx)
	}
	if err != nil {
		turn.takeNext() // the search can only stop at its next conflict
	}
	w.resumed = time.Now()
	return err
}

// pause returns true once the search cannot touch the shared buffer before its
// next line is received, or false if it has ended.
//
// A channel does not show that a sender waits, short of letting it go. But the
// search counts each clause between building it and sending it, so it is held as
// soon as that count moves with no line received since.
func (w *warden) pause() bool {
	setProofOutput(w.solver, true)
	select {
	case line := <-w.lines: // so it has seen the switch
		w.proof.add(line)
	case <-w.done:
		return false
	}
	for before := learned(w.solver); learned(w.solver) == before; {
		select {
		case line := <-w.lines: // it was counted before we looked
			w.proof.add(line)
			before = learned(w.solver)
		case <-w.done:
			return false
		default:
		}
		runtime.Gosched()
	}
	announcePause()
	return true
}

// stop makes the search panic, and waits for that.
func (w *warden) stop() {
	setTripwire(w.solver)
	for {
		select {
		case <-w.lines:
		case <-w.done:
			return
		}
	}
}

// tripwire is closed, so a solver that sends a line to it panics.
var tripwire = make(chan string)

func init() { close(tripwire) }

// The next three race with the search by design, as nothing else reaches it
// without slowing it. Each word has one writer, and any value that it has had is
// safe to read.

//go:norace
//go:noinline
func setProofOutput(s *solver.Solver, on bool) { s.Certified = on }

//go:norace
//go:noinline
func setTripwire(s *solver.Solver) { s.CertChan, s.Certified = tripwire, true }

//go:norace
//go:noinline
func learned(s *solver.Solver) int { return s.Stats.NbLearned + s.Stats.NbUnitLearned }
