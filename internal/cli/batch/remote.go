package batch

import (
	"context"
	"fmt"
	"time"

	"satgrid/internal/proc"
)

// A remote is a lane that runs its tasks in a worker process. It starts one when
// it needs one.
type remote[T Task, R any] struct {
	pool   Pool[T, R]
	worker *worker
}

// dismiss ends the worker, if there is one, and says how it ended.
func (r *remote[T, R]) dismiss() (state string) {
	w := r.worker
	if w == nil {
		return ""
	}
	r.worker = nil
	return w.end()
}

func (r *remote[T, R]) run(ctx context.Context, c *chunk[T, R]) {
	first := order[T]{Tasks: c.tasks(), Timeout: r.pool.Timeout}
	// A worker that died while it was idle costs no task.
	if r.worker == nil || r.worker.orders.Encode(first) != nil {
		r.dismiss()
		w, err := r.pool.startWorker()
		if err != nil {
			c.lose(fmt.Errorf("cannot start a worker: %w", err))
			return
		}
		r.worker = w
		w.orders.Encode(first) // if this fails, so does the read that follows
	}
	w := r.worker
	defer context.AfterFunc(ctx, func() { w.stop() })()
	switch silence, err := r.listen(c); {
	case err == ErrTimeout:
		r.dismiss()
		c.lose(err)
	case err != nil:
		// Quick results may have died with the worker, unsent. Unless it is
		// clear which task was running, they go round again in smaller chunks.
		if state := r.dismiss(); c.done == len(c.slots)-1 || c.spoke || silence > 2*maxChunkTime {
			c.lose(fmt.Errorf("its worker died (%s)", state))
		}
	}
}

// listen passes the worker's messages on until its order ends, and returns how
// long it waited for the last task. Time spent waiting for the sink does not count.
func (r *remote[T, R]) listen(c *chunk[T, R]) (used time.Duration, err error) {
	w := r.worker
	killer := time.AfterFunc(time.Hour, func() { proc.Kill(w.cmd) })
	killer.Stop()
	for {
		var m message[R]
		start, timed := time.Now(), r.pool.Timeout > 0
		if timed {
			killer.Reset(max(r.pool.Timeout+grace, r.pool.Timeout) - used) // max, as the sum may overflow
		}
		err := w.messages.Decode(&m)
		if used += time.Since(start); timed && !killer.Stop() {
			return used, ErrTimeout
		}
		if err != nil || m.Kind == kindEnd {
			return used, err
		}
		if m.Kind == kindResult {
			used = 0
		}
		c.receive(m)
	}
}
