package batch

import (
	"context"
	"time"
)

// An order is what a lane is asked to do.
type order[T Task] struct {
	Tasks   []T
	Timeout time.Duration
}

type kind uint8

const (
	kindResult kind = iota
	kindPart
	kindProgress
	// kindEnd closes an order, whether or not all of its tasks were done.
	kindEnd
)

// A message is about the first task of an order that has no result yet.
type message[R any] struct {
	Kind     kind
	Progress int
	Value    R
}

// runChunk stops early if the tasks prove slow, so that other lanes can share
// what is left.
func runChunk[T Task, R any](ctx context.Context, work Work[T, R], o order[T], send func(message[R])) {
	start := time.Now()
	for _, task := range o.Tasks {
		result := runTask(ctx, work, task, o.Timeout, send)
		if ctx.Err() != nil {
			return
		}
		send(message[R]{Kind: kindResult, Value: result})
		if time.Since(start) > maxChunkTime {
			break
		}
	}
	send(message[R]{Kind: kindEnd})
}

// runTask stops the task's clock while it waits to send, so that a slow reader
// of the output takes nothing from its time.
func runTask[T Task, R any](ctx context.Context, work Work[T, R], task T, timeout time.Duration, send func(message[R])) R {
	if timeout <= 0 {
		return work(ctx, task, Reporter[R]{send})
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	clock, resumed := time.AfterFunc(timeout, func() { cancel(ErrTimeout) }), time.Now()
	defer clock.Stop()
	return work(ctx, task, Reporter[R]{func(m message[R]) {
		clock.Stop()
		if timeout -= time.Since(resumed); timeout <= 0 {
			cancel(ErrTimeout)
		}
		send(m)
		resumed = time.Now()
		clock.Reset(timeout)
	}})
}

// A chunk is the slots that one lane has claimed.
type chunk[T Task, R any] struct {
	book  *ledger[T, R]
	slots []*slot[T, R]
	done  int
	spoke bool // the next task has sent a part, so it cannot be run again
}

func (c *chunk[T, R]) tasks() []T {
	tasks := make([]T, len(c.slots))
	for i, s := range c.slots {
		tasks[i] = s.task
	}
	return tasks
}

func (c *chunk[T, R]) receive(m message[R]) {
	if m.Kind == kindEnd {
		return
	}
	s := c.slots[c.done]
	c.book.update(s, func() {
		switch m.Kind {
		case kindProgress:
			s.progress = m.Progress
		case kindPart:
			s.parts, c.spoke = append(s.parts, m.Value), true
		case kindResult:
			s.result, s.done, c.spoke = m.Value, true, false
			c.done++
		}
	})
}

// lose gives up the task that was running, if one was.
func (c *chunk[T, R]) lose(cause error) {
	if c.done < len(c.slots) {
		s := c.slots[c.done]
		c.book.update(s, func() { s.lost, s.done = cause, true })
		c.done++
	}
}
