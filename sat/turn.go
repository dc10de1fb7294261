package sat

import (
	"context"
	"sync/atomic"

	"satgrid/internal/deadline"
)

// turn is held by the one search that may run, because all of gophersat's solvers
// share one buffer.
var turn = queue{held: make(chan struct{}, 1), urgent: make(chan struct{})}

// TakeTurn calls search while none of this package's gophersat searches runs. A
// program that uses gophersat itself puts each of its calls to Solve, Minimize,
// Enumerate and the like inside. The error is that of ctx, if it ends before the
// turn comes; search is then not called.
//
// A turn cannot be cut short. Until search returns, the other searches wait, and
// those that had begun wait even past their deadlines. So search must not wait
// for one of them, nor solve anything through satgrid.
func TakeTurn(ctx context.Context, search func()) error {
	if err := turn.take(ctx); err != nil {
		return err
	}
	defer turn.release()
	search()
	return nil
}

// A queue is a lock that serves waiters in order, and lets them give up.
type queue struct {
	held    chan struct{}
	urgent  chan struct{} // hands the lock over, past the other waiters
	waiters atomic.Int32
}

// take waits for the lock, unless ctx ends first.
func (q *queue) take(ctx context.Context) error {
	if err := deadline.Err(ctx); err != nil {
		return err
	}
	q.waiters.Add(1)
	defer q.waiters.Add(-1)
	select {
	case q.held <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// takeNext waits for the lock at the head of the queue.
func (q *queue) takeNext() {
	q.waiters.Add(1)
	defer q.waiters.Add(-1)
	select {
	case q.held <- struct{}{}:
	case <-q.urgent:
	}
}

func (q *queue) release() {
	select {
	case q.urgent <- struct{}{}:
	default:
		<-q.held
	}
}

// wanted reports whether anyone waits for the lock.
func (q *queue) wanted() bool { return q.waiters.Load() > 0 }
