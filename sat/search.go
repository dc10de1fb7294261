package sat

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"time"

	"github.com/crillab/gophersat/solver"

	"satgrid/internal/deadline"
)

const (
	// timeSlice is how long a search keeps the turn while another waits.
	timeSlice = 5 * time.Millisecond
	// linger is how long proof output stays on after a pause. On one core, the
	// supervisor would otherwise not run until the search is preempted.
	linger = 100 * time.Millisecond
)

// unlimited is a budget of conflicts that no search reaches.
const unlimited = math.MaxInt

var errOverBudget = errors.New("the search has met more conflicts than its budget")

// search runs s until it decides, ctx ends, or it is seen to be past a budget of
// conflicts. It takes turns with other searches. If proof is not nil, it gets each
// clause that s learns. After an error s is unusable.
func search(ctx context.Context, s *solver.Solver, budget int, proof *proofLog) (solver.Status, error) {
	if err := turn.take(ctx); err != nil {
		return solver.Indet, err
	}
	defer turn.release()

	sv := &supervisor{solver: s, proof: proof, lines: make(chan string), done: make(chan struct{})}
	sv.budget = budget
	sv.conflictsBefore = s.Stats.NbConflicts
	s.Certified = sv.alwaysListens()
	s.CertChan = sv.lines
	delay := timeSlice // most searches are over by then, and need no supervisor
	if sv.alwaysListens() {
		delay = 0
	}
	stopped := make(chan error)
	start := time.AfterFunc(delay, func() { stopped <- sv.watch(ctx) })

	status, err := solve(s)
	if !start.Stop() {
		close(sv.done)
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

// A supervisor pauses and stops a search from another goroutine, which gophersat has
// no calls for. With its proof output on, a search sends a line after each conflict,
// when it is done with the shared buffer. It waits there while nobody receives, and
// panics there if the channel is closed. A pause does not change its course.
type supervisor struct {
	solver  *solver.Solver
	proof   *proofLog
	lines   chan string
	done    chan struct{} // closed when the search has returned
	resumed time.Time     // after the last pause

	budget          int
	conflictsBefore int // in earlier searches
}

// alwaysListens reports whether proof output stays on. Where nothing is preempted,
// it is what lets the supervisor run.
func (sv *supervisor) alwaysListens() bool { return sv.proof != nil || deadline.Cooperative }

// watch returns when the search has, with the reason if it was stopped. The turn
// is held when it starts and when it returns.
func (sv *supervisor) watch(ctx context.Context) error {
	sliceEnd := time.NewTimer(0)
	defer sliceEnd.Stop()
	for {
		select {
		case <-sv.done:
			return nil
		case line := <-sv.lines:
			sv.proof.add(line)
		case <-ctx.Done():
			sv.stop()
			return ctx.Err()
		case <-sliceEnd.C:
			if conflicts(sv.solver)-sv.conflictsBefore > sv.budget {
				sv.stop()
				return errOverBudget
			}
			if err := sv.giveWay(ctx); err != nil {
				sv.stop()
				return err
			}
			sliceEnd.Reset(timeSlice)
		}
	}
}

// giveWay lets the searches that wait have their turns. It also writes out the
// proof meanwhile, so that a slow writer holds nobody up.
func (sv *supervisor) giveWay(ctx context.Context) error {
	if !turn.wanted() && !sv.proof.full() {
		pausedLately := time.Since(sv.resumed) < linger
		setProofOutput(sv.solver, sv.alwaysListens() || pausedLately)
		return nil
	}
	if !sv.pause() {
		return nil
	}
	turn.release()
	err := sv.proof.flush()
	if err == nil {
		err = turn.take(ctx)
	}
	if err != nil {
		turn.takeNext() // the search can only stop at its next conflict
	}
	sv.resumed = time.Now()
	return err
}

// pause returns true once the search cannot touch the shared buffer before its
// next line is received, or false if it has ended.
//
// A channel does not show that a sender waits, short of letting it go. But the
// search counts each clause between building it and sending it, so it is held as
// soon as that count moves with no line received since.
func (sv *supervisor) pause() bool {
	setProofOutput(sv.solver, true)
	select {
	case line := <-sv.lines: // so it has seen the switch
		sv.proof.add(line)
	case <-sv.done:
		return false
	}
	before := learned(sv.solver)
	for learned(sv.solver) == before {
		select {
		case line := <-sv.lines: // it was counted before we looked
			sv.proof.add(line)
			before = learned(sv.solver)
		case <-sv.done:
			return false
		default:
		}
		runtime.Gosched()
	}
	handOverBuffer()
	return true
}

// handOverBuffer orders all that a paused search has done to gophersat's buffer
// before what the next search does to it.
//
// Go's memory model has no edge for this. The only synchronization in a search is
// its send, and a send orders nothing until it is received, which would set the
// search going again. So the order comes from stopping the world, which reading
// the memory statistics does: each running goroutine passes a memory barrier in
// the runtime, and then so does this one. That holds on any processor, but it is
// how the runtime works and not what the language promises. The other direction,
// when the search resumes, is an ordinary edge: a receive comes before the end of
// its send.
func handOverBuffer() {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	tellRaceDetector()
}

// stop makes the search panic, and waits for that.
func (sv *supervisor) stop() {
	setTripwire(sv.solver)
	for {
		select {
		case <-sv.lines:
		case <-sv.done:
			return
		}
	}
}

// tripwire is closed, so a solver that sends a line to it panics.
var tripwire = make(chan string)

func init() { close(tripwire) }

// The next four race with the search by design, as nothing else reaches it
// without slowing it. Each word has one writer, and any value that it has had is
// safe to read.

//go:norace
//go:noinline
func setProofOutput(s *solver.Solver, on bool) { s.Certified = on }

//go:norace
//go:noinline
func setTripwire(s *solver.Solver) {
	s.CertChan = tripwire
	s.Certified = true
}

//go:norace
//go:noinline
func learned(s *solver.Solver) int { return s.Stats.NbLearned + s.Stats.NbUnitLearned }

//go:norace
//go:noinline
func conflicts(s *solver.Solver) int { return s.Stats.NbConflicts }
