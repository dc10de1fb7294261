package batch

import (
	"context"
	"errors"
	"iter"
	"os/exec"
	"sync"
	"time"
)

// ErrTimeout is the cause with which a task's context ends at its deadline, and the
// cause given to Sink.Lost if its worker then had to be killed.
var ErrTimeout = errors.New("out of time")

// A Task is a unit of work. Only its exported fields reach a worker.
type Task interface {
	// Weight is about how many bytes the task and its result take.
	Weight() int
}

// Work does one task and returns its result. It should return soon after ctx ends.
type Work[T Task, R any] func(ctx context.Context, task T, report Reporter[R]) R

// A Reporter lets Work tell the Sink about its task before it is done.
type Reporter[R any] struct {
	send  func(message[R])
	cores func() int
}

// Cores returns how many cores the task may use at this moment: its own, and those
// of the idle lanes if it is the one whose result is due. It is safe for several goroutines.
func (r Reporter[R]) Cores() int { return r.cores() }

// Share says what share of its present search the task has done, from 0 to 1.
func (r Reporter[R]) Share(done float64) {
	r.send(message[R]{Kind: kindShare, Share: done})
}

// Partial sends a partial result ahead of the final one.
func (r Reporter[R]) Partial(partial R) {
	r.send(message[R]{Kind: kindPartial, Value: partial})
}

// Progress says how far the task is, in a unit of the Work's own choice.
func (r Reporter[R]) Progress(done int) {
	r.send(message[R]{Kind: kindProgress, Progress: done})
}

// A Sink receives what a batch produces. It gets one call at a time, and only about the
// earliest task that it has had no result for. An error from it ends the batch.
type Sink[T Task, R any] interface {
	// Progress gives the latest figures that the task has reported.
	Progress(done int, share float64)
	// Partial gives each partial result of the task, in order.
	Partial(task T, partial R) error
	// Result gives the result of the task.
	Result(task T, result R) error
	// Lost stands in for Result if the task's worker died or was killed.
	Lost(task T, progress int, cause error) error
}

// A Pool says how tasks are run.
type Pool[T Task, R any] struct {
	// Work does a task in this process.
	Work Work[T, R]
	// Worker returns a command that calls Serve with the same Work.
	Worker func() *exec.Cmd
	// Lanes is how many tasks run at once.
	Lanes int
	// Timeout, if positive, is the time allowed for each task.
	Timeout time.Duration
	// Isolate is for work that starts programs or writes files. It keeps all
	// work out of this process, as a Timeout does, and cleans up after each worker.
	Isolate bool
	// OutputDir, if set, is where isolated work calls WriteFiles.
	OutputDir string
}

// Run returns when every task is delivered, ctx ends or the sink fails. No
// worker outlives it. It does not wait for tasks to yield again, since that may
// be a read that never returns.
func (p Pool[T, R]) Run(ctx context.Context, tasks iter.Seq[T], sink Sink[T, R]) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	ledger := newLedger(ctx, cancel, sink, p.Lanes)
	go ledger.fill(tasks)

	var lanes sync.WaitGroup
	for i := range p.Lanes {
		l := &lane[T, R]{pool: p, ledger: ledger, isFirst: i == 0}
		lanes.Go(func() { l.run(ctx) })
	}
	lanes.Wait()

	if err := context.Cause(ctx); err != errFinished {
		return err
	}
	return nil
}

// needsWorkers reports whether every task must be done in a process that can be killed.
func (p Pool[T, R]) needsWorkers() bool { return p.Isolate || p.Timeout > 0 }
