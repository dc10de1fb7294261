package batch

import (
	"context"
	"time"
)

// A request is the tasks of a chunk, as they go to whichever process will do them.
type request[T Task] struct {
	Tasks   []T
	Timeout time.Duration // for each task, if positive
	// Cores, in a request without tasks, is how many the task in hand may now use.
	Cores int
}

// A message is news of the first task of a request that has no result yet.
type message[R any] struct {
	Kind     messageKind
	Progress int     // for kindProgress
	Share    float64 // for kindShare
	Value    R       // for kindResult and kindPartial
}

type messageKind uint8

const (
	kindResult messageKind = iota
	kindPartial
	kindProgress
	kindShare
	// kindEnd closes a request, whether or not all of its tasks were done.
	kindEnd
)

// runRequest does the tasks of r in this process, which may be a worker. It stops early if
// they prove slow, so that other lanes can share what is left.
func runRequest[T Task, R any](ctx context.Context, work Work[T, R], r request[T], report Reporter[R]) {
	start := time.Now()
	for _, task := range r.Tasks {
		result := runTask(ctx, work, task, r.Timeout, report)
		if ctx.Err() != nil {
			return
		}
		report.send(message[R]{Kind: kindResult, Value: result})
		if time.Since(start) > maxChunkTime {
			break
		}
	}
	report.send(message[R]{Kind: kindEnd})
}

// runTask does one task, under the timeout if that is positive. It stops the task's clock
// while it waits to send, so that a slow reader of the output takes nothing from its time.
func runTask[T Task, R any](
	ctx context.Context, work Work[T, R], task T, timeout time.Duration, report Reporter[R],
) R {
	if timeout <= 0 {
		return work(ctx, task, report)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	clock := time.AfterFunc(timeout, func() { cancel(ErrTimeout) })
	defer clock.Stop()

	remaining := timeout
	resumed := time.Now()
	sendOffTheClock := func(m message[R]) {
		clock.Stop()
		remaining -= time.Since(resumed)
		if remaining <= 0 {
			cancel(ErrTimeout)
		}
		report.send(m)
		resumed = time.Now()
		clock.Reset(remaining)
	}
	return work(ctx, task, Reporter[R]{send: sendOffTheClock, cores: report.cores})
}
