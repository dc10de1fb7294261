package batch

import (
	"context"
	"fmt"
	"os/exec"
	"sync"
)

// A Crew is worker processes that a task calls on, to use more cores than its own.
// They are started as they are needed. It is safe for several goroutines.
type Crew[T Task, R any] struct {
	// Worker returns a command that calls Serve.
	Worker func() *exec.Cmd

	mu   sync.Mutex
	idle []*worker
}

// Do has a worker do a task, whose Work must report nothing but its result. If ctx
// ends first, the worker is killed. It is an error if the worker dies.
func (c *Crew[T, R]) Do(ctx context.Context, task T) (result R, err error) {
	w, err := c.take()
	if err != nil {
		return result, fmt.Errorf("cannot start a worker: %w", err)
	}
	stopWatching := context.AfterFunc(ctx, w.kill)
	result, err = call[T, R](w, task)
	wasKilled := !stopWatching()
	if err == nil && !wasKilled {
		c.putBack(w)
		return result, nil
	}
	state := w.end()
	if ctx.Err() != nil {
		return result, ctx.Err()
	}
	return result, fmt.Errorf("its worker died (%s)", state)
}

// call sends a task to a worker, and waits for its result.
func call[T Task, R any](w *worker, task T) (result R, err error) {
	if err := w.requests.Encode(request[T]{Tasks: []T{task}}); err != nil {
		return result, err
	}
	for {
		var m message[R]
		if err := w.messages.Decode(&m); err != nil {
			return result, err
		}
		if m.Kind == kindEnd {
			return result, nil
		}
		result = m.Value
	}
}

// take returns an idle worker, or starts one.
func (c *Crew[T, R]) take() (*worker, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.idle) == 0 {
		return Pool[T, R]{Worker: c.Worker}.startWorker()
	}
	w := c.idle[len(c.idle)-1]
	c.idle = c.idle[:len(c.idle)-1]
	return w, nil
}

func (c *Crew[T, R]) putBack(w *worker) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.idle = append(c.idle, w)
}

// Close ends the workers. No call of Do may be under way.
func (c *Crew[T, R]) Close() {
	for _, w := range c.idle {
		w.end()
	}
	c.idle = nil
}
