package batch

import (
	"context"
	"errors"
	"iter"
	"slices"
	"sync"
	"time"
)

const (
	// windowWeight bounds the tasks that are read but not yet delivered.
	windowWeight = 4 << 20
	// minWindow lets heavy tasks run side by side all the same.
	minWindow = 16
)

var errFinished = errors.New("batch finished")

// A slot keeps a task's place in the output.
type slot[T Task, R any] struct {
	task     T
	weight   int // of the task, and of each part
	claimed  bool
	changed  bool // since the sink last heard of it
	parts    []R  // that the sink has yet to get
	progress int
	done     bool
	result   R
	lost     error
}

// A ledger is the window of tasks in flight.
type ledger[T Task, R any] struct {
	ctx  context.Context
	end  context.CancelCauseFunc
	sink Sink[T, R]

	backlog         chan struct{} // closed once two tasks are in flight
	announceBacklog func()

	mu        sync.Mutex
	hasRoom   sync.Cond
	hasWork   sync.Cond
	headMoved sync.Cond
	slots     []*slot[T, R]
	firstFree int // no slot before it is unclaimed
	weight    int
	complete  bool // no more tasks will come
	// delivering says that a lane is at the sink, and will look for more when it is back.
	delivering bool
}

func newLedger[T Task, R any](ctx context.Context, end context.CancelCauseFunc, sink Sink[T, R]) *ledger[T, R] {
	l := &ledger[T, R]{ctx: ctx, end: end, sink: sink, backlog: make(chan struct{})}
	l.announceBacklog = sync.OnceFunc(func() { close(l.backlog) })
	l.hasRoom.L, l.hasWork.L, l.headMoved.L = &l.mu, &l.mu, &l.mu
	context.AfterFunc(ctx, func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.hasRoom.Broadcast()
		l.hasWork.Broadcast()
		l.headMoved.Broadcast()
	})
	return l
}

// wait blocks until ready, and returns false if the batch ends first.
func (l *ledger[T, R]) wait(on *sync.Cond, ready func() bool) bool {
	for l.ctx.Err() == nil && !ready() {
		on.Wait()
	}
	return l.ctx.Err() == nil
}

func (l *ledger[T, R]) fill(tasks iter.Seq[T]) {
	for task := range tasks {
		if !l.add(task) {
			return
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.complete = true
	l.endIfFinished()
}

func (l *ledger[T, R]) endIfFinished() {
	if l.complete && len(l.slots) == 0 {
		l.end(errFinished)
	}
}

func (l *ledger[T, R]) add(task T) bool {
	s := &slot[T, R]{task: task, weight: task.Weight()}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.slots = append(l.slots, s)
	l.weight += s.weight
	l.hasWork.Signal()
	if len(l.slots) == 2 {
		l.announceBacklog()
	}
	return l.wait(&l.hasRoom, func() bool { return l.weight < windowWeight || len(l.slots) < minWindow })
}

// awaitBacklog blocks until tasks have queued up for long enough to be worth
// another process. It returns false if the batch ends first.
func (l *ledger[T, R]) awaitBacklog() bool {
	select {
	case <-l.backlog:
	case <-l.ctx.Done():
	}
	select {
	case <-time.After(startDelay):
	case <-l.ctx.Done():
	}
	return l.ctx.Err() == nil
}

// claim returns up to n of the earliest unclaimed tasks, or nil at the end.
func (l *ledger[T, R]) claim(n int) *chunk[T, R] {
	l.mu.Lock()
	defer l.mu.Unlock()
	c := &chunk[T, R]{book: l}
	if !l.wait(&l.hasWork, func() bool {
		for ; l.firstFree < len(l.slots) && len(c.slots) < n; l.firstFree++ {
			if s := l.slots[l.firstFree]; !s.claimed {
				s.claimed = true
				c.slots = append(c.slots, s)
			}
		}
		return len(c.slots) > 0
	}) {
		return nil
	}
	return c
}

// release hands back the tasks of c that were not done.
func (l *ledger[T, R]) release(c *chunk[T, R]) {
	if c.done == len(c.slots) {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, s := range c.slots[c.done:] {
		s.claimed = false
	}
	l.firstFree = min(l.firstFree, slices.Index(l.slots, c.slots[c.done]))
	l.hasWork.Broadcast()
}

// update changes s, and delivers what that makes ready. It holds up a task that
// has sent much ahead until its turn comes.
func (l *ledger[T, R]) update(s *slot[T, R], change func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	before := len(s.parts)
	change()
	s.changed = true
	if len(s.parts) > before {
		l.weight += s.weight
	}
	if !l.delivering {
		l.deliver()
	}
	if len(s.parts) > 0 {
		l.wait(&l.headMoved, func() bool { return len(s.parts) == 0 || l.weight < 2*windowWeight })
	}
}

func (l *ledger[T, R]) deliver() {
	l.delivering = true
	defer func() { l.delivering = false }()
	for len(l.slots) > 0 && l.slots[0].changed && l.ctx.Err() == nil {
		head := *l.slots[0]
		l.slots[0].parts, l.slots[0].changed = nil, false
		if err := l.tell(&head); err != nil {
			l.end(err)
		}
		l.weight -= head.weight * len(head.parts)
		if head.done {
			l.dropHead()
		}
		l.headMoved.Broadcast()
	}
}

func (l *ledger[T, R]) dropHead() {
	l.weight -= l.slots[0].weight
	l.slots[0] = nil
	l.slots, l.firstFree = l.slots[1:], max(l.firstFree-1, 0)
	if l.weight < windowWeight/2 || len(l.slots) < minWindow {
		l.hasRoom.Signal()
	}
	l.endIfFinished()
}

// tell lets go of the lock while it is at the sink, or the reader and the other
// lanes would spend much of their time asleep on it.
func (l *ledger[T, R]) tell(s *slot[T, R]) error {
	l.mu.Unlock()
	defer l.mu.Lock()
	for _, part := range s.parts {
		if err := l.sink.Part(s.task, part); err != nil {
			return err
		}
	}
	switch {
	case !s.done:
		l.sink.Progress(s.progress)
		return nil
	case s.lost != nil:
		return l.sink.Lost(s.task, s.progress, s.lost)
	}
	return l.sink.Result(s.task, s.result)
}
