// Package batch runs a stream of tasks on several cores and delivers the results
// in order, in bounded memory. It uses worker processes, because gophersat runs
// one search at a time in a process, and only a process can be stopped for sure.
// Tasks and results cross to workers through encoding/gob.
package batch

import (
	"context"
	"errors"
	"iter"
	"os/exec"
	"sync"
	"time"
)

const (
	// startDelay keeps a batch that is over by then from starting workers.
	startDelay = 5 * time.Millisecond
	// chunkTime is how much work a lane takes at once: enough to make a trip
	// to a worker cheap, and little enough to keep the lanes level.
	chunkTime = 10 * time.Millisecond
	// maxChunkTime is when a lane hands back the rest of a chunk.
	maxChunkTime = 3 * chunkTime
	maxChunk     = 256
	// quickTask is the time below which a task is not worth a trip to a worker.
	// Such tasks seldom need gophersat, so lanes can do them side by side.
	quickTask = 100 * time.Microsecond
)

// ErrTimeout is the cause with which a task's context ends at its deadline, and the
// cause given to Lost if its worker then had to be killed.
var ErrTimeout = errors.New("out of time")

// A Task is a unit of work.
type Task interface {
	// Weight is about how many bytes the task and its result take.
	Weight() int
}

// Work does one task. It should return soon after ctx ends.
type Work[T Task, R any] func(ctx context.Context, task T, report Reporter[R]) R

// A Reporter lets Work speak before it is done.
type Reporter[R any] struct {
	send func(message[R])
}

// Part sends a piece of the result ahead.
func (r Reporter[R]) Part(part R) { r.send(message[R]{Kind: kindPart, Value: part}) }

// Progress says how far the task is.
func (r Reporter[R]) Progress(done int) { r.send(message[R]{Kind: kindProgress, Progress: done}) }

// A Sink gets one call at a time, and only about the earliest unfinished task.
// An error from it ends the batch.
type Sink[T Task, R any] interface {
	Progress(done int)
	Part(task T, part R) error
	Result(task T, result R) error
	// Lost stands in for Result if the task's worker died or was killed.
	Lost(task T, progress int, cause error) error
}

// A Pool says how tasks are run.
type Pool[T Task, R any] struct {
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
	// OutputDir, if set, is where isolated work writes through WriteFiles.
	OutputDir string
}

// Run returns when every task is delivered, ctx ends or the sink fails. No
// worker outlives it. It does not wait for tasks to yield again, since that may
// be a read that never returns.
func (p Pool[T, R]) Run(ctx context.Context, tasks iter.Seq[T], sink Sink[T, R]) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	book := newLedger(ctx, cancel, sink)
	go book.fill(tasks)

	var lanes sync.WaitGroup
	for i := range p.Lanes {
		lanes.Go(func() {
			if i > 0 && !book.awaitBacklog() {
				return
			}
			lane := remote[T, R]{pool: p}
			defer lane.dismiss()
			drive(book, func(c *chunk[T, R], quick bool) {
				if (i == 0 || quick) && !p.Isolate && p.Timeout <= 0 {
					runChunk(ctx, p.Work, order[T]{Tasks: c.tasks()}, c.receive)
				} else {
					lane.run(ctx, c)
				}
			})
		})
	}
	lanes.Wait()
	if err := context.Cause(ctx); err != errFinished {
		return err
	}
	return nil
}

// drive feeds one lane until the batch is over. It tells run whether the last
// tasks were quick.
func drive[T Task, R any](book *ledger[T, R], run func(c *chunk[T, R], quick bool)) {
	for size, quick := 1, false; ; {
		c := book.claim(size)
		if c == nil {
			return
		}
		start := time.Now()
		run(c, quick)
		book.release(c)
		fits := int(time.Duration(c.done) * chunkTime / (time.Since(start) + 1))
		quick = fits > int(chunkTime/quickTask)
		size = max(1, min(fits, 4*size, maxChunk))
	}
}
