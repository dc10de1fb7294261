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
	// maxWeight bounds those tasks together with their waiting partial results.
	maxWeight = 2 * windowWeight
	// minWindow is how many tasks are read whatever they weigh, so that heavy ones
	// still run side by side.
	minWindow = 16
	// queuePerLane is how many unclaimed tasks are enough for a lane. If more were read
	// ahead, quick tasks would leave the processor's cache before their turn.
	queuePerLane = 128
	// startDelay keeps a batch that is over by then from starting workers.
	startDelay = 5 * time.Millisecond
)

// errFinished is the cause with which a batch ends when all went well.
var errFinished = errors.New("batch finished")

// A slot keeps a task's place in the output, and holds what is known of it until its turn.
type slot[T Task, R any] struct {
	task     T
	weight   int  // of the task, and also of each partial result
	claimed  bool // by a lane
	hasNews  bool // something below has changed since the sink last heard of it
	partials []R  // that the sink has yet to get
	progress int
	share    float64
	done     bool // result or lost is set
	result   R
	lost     error // why there will be no result
}

// A ledger is the queue of tasks that are read but not yet delivered. The reader adds at its
// tail, the lanes claim and fill slots anywhere, and the sink takes from its head.
type ledger[T Task, R any] struct {
	ctx  context.Context // ends with the batch
	end  context.CancelCauseFunc
	sink Sink[T, R]

	maxQueue int // the most tasks that are read ahead of all the lanes

	backlog         chan struct{} // closed once two tasks are in the ledger together
	announceBacklog func()

	mu        sync.Mutex // guards all that follows, and the slots
	hasRoom   sync.Cond  // the reader waits on it to add a task
	hasWork   sync.Cond  // a lane waits on it to claim a task
	delivered sync.Cond  // a lane waits on it for the sink to take its partial results

	slots      []*slot[T, R]
	idleLanes  int  // those without a chunk
	firstFree  int  // no slot before it is unclaimed
	weight     int  // of the slots and their partial results
	allRead    bool // no more tasks will come
	delivering bool // a lane is at the sink, and will look for more news when it is back
}

func newLedger[T Task, R any](
	ctx context.Context, end context.CancelCauseFunc, sink Sink[T, R], lanes int,
) *ledger[T, R] {
	l := &ledger[T, R]{ctx: ctx, end: end, sink: sink, idleLanes: lanes, backlog: make(chan struct{})}
	l.maxQueue = lanes * queuePerLane
	l.announceBacklog = sync.OnceFunc(func() { close(l.backlog) })
	l.hasRoom.L = &l.mu
	l.hasWork.L = &l.mu
	l.delivered.L = &l.mu
	context.AfterFunc(ctx, l.wakeAll)
	return l
}

// wakeAll lets every waiting goroutine see that the batch is over.
func (l *ledger[T, R]) wakeAll() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.hasRoom.Broadcast()
	l.hasWork.Broadcast()
	l.delivered.Broadcast()
}

// isRunning reports whether the batch has not yet ended, for good or ill.
func (l *ledger[T, R]) isRunning() bool { return l.ctx.Err() == nil }

// fill is the reader. It adds each task as there is room for it.
func (l *ledger[T, R]) fill(tasks iter.Seq[T]) {
	for task := range tasks {
		if !l.add(task) {
			return
		}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allRead = true
	l.endIfFinished()
}

// add gives a task its slot, and waits until there is room for another. It returns false
// if the batch ends first.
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
	for l.isFull() && l.isRunning() {
		l.hasRoom.Wait()
	}
	return l.isRunning()
}

// isFull reports whether the reader must wait.
func (l *ledger[T, R]) isFull() bool {
	return l.weighsAtLeast(windowWeight) || l.queueLength() >= l.maxQueue
}

// queueLength returns how many slots there are from the first that may be unclaimed.
func (l *ledger[T, R]) queueLength() int { return len(l.slots) - l.firstFree }

// queueIsShort reports whether it is time to read on.
func (l *ledger[T, R]) queueIsShort() bool { return l.queueLength() <= l.maxQueue/2 }

// weighsAtLeast reports whether the ledger has reached a weight, with more than a few tasks.
func (l *ledger[T, R]) weighsAtLeast(weight int) bool {
	return l.weight >= weight && len(l.slots) >= minWindow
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
	return l.isRunning()
}

// claim waits for an unclaimed task, and returns a chunk of up to n of the earliest.
// It returns nil when the batch is over.
func (l *ledger[T, R]) claim(n int) *chunk[T, R] {
	l.mu.Lock()
	defer l.mu.Unlock()
	for l.isRunning() {
		if slots := l.claimFree(n); len(slots) > 0 {
			l.idleLanes--
			if l.queueIsShort() {
				l.hasRoom.Signal()
			}
			return &chunk[T, R]{ledger: l, slots: slots}
		}
		l.hasWork.Wait()
	}
	return nil
}

// claimFree marks up to n of the earliest unclaimed slots as claimed, and returns them.
func (l *ledger[T, R]) claimFree(n int) []*slot[T, R] {
	var claimed []*slot[T, R]
	for l.firstFree < len(l.slots) && len(claimed) < n {
		s := l.slots[l.firstFree]
		l.firstFree++
		if !s.claimed {
			s.claimed = true
			claimed = append(claimed, s)
		}
	}
	return claimed
}

// coresFor returns how many cores the lane that has claimed some slots may use. The
// idle lanes' go to the task that holds up the output.
func (l *ledger[T, R]) coresFor(slots []*slot[T, R]) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.slots) > 0 && slices.Contains(slots, l.slots[0]) {
		return 1 + l.idleLanes
	}
	return 1
}

// release ends a lane's chunk, and hands back the slots whose tasks were not done.
func (l *ledger[T, R]) release(slots []*slot[T, R]) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.idleLanes++
	if len(slots) == 0 {
		return
	}
	for _, s := range slots {
		s.claimed = false
	}
	l.firstFree = min(l.firstFree, slices.Index(l.slots, slots[0]))
	l.hasWork.Broadcast()
}

func (l *ledger[T, R]) setProgress(s *slot[T, R], progress int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.progress = progress
	l.publish(s)
}

func (l *ledger[T, R]) setShare(s *slot[T, R], share float64) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.share = share
	l.publish(s)
}

func (l *ledger[T, R]) addPartial(s *slot[T, R], partial R) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.partials = append(s.partials, partial)
	l.weight += s.weight
	l.publish(s)
}

func (l *ledger[T, R]) setResult(s *slot[T, R], result R) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.result = result
	s.done = true
	l.publish(s)
}

func (l *ledger[T, R]) setLost(s *slot[T, R], cause error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	s.lost = cause
	s.done = true
	l.publish(s)
}

// publish follows each change to s, with the lock held. It delivers whatever the change has
// made ready. If partial results are piling up, it holds up their task until its turn comes.
func (l *ledger[T, R]) publish(s *slot[T, R]) {
	s.hasNews = true
	if !l.delivering {
		l.deliver()
	}
	for len(s.partials) > 0 && l.weight >= maxWeight && l.isRunning() {
		l.delivered.Wait()
	}
}

// deliver passes on the news of the first slot, and of each that becomes the first in turn.
func (l *ledger[T, R]) deliver() {
	l.delivering = true
	defer func() { l.delivering = false }()
	for len(l.slots) > 0 && l.slots[0].hasNews && l.isRunning() {
		head := l.slots[0]
		news := *head // a copy, as the slot's lane goes on while the sink is busy
		head.partials = nil
		head.hasNews = false
		if err := l.tellSink(&news); err != nil {
			l.end(err)
		}
		l.weight -= news.weight * len(news.partials)
		if news.done {
			l.dropHead()
		}
		l.delivered.Broadcast()
	}
}

// tellSink lets go of the lock while it calls the sink, or the reader and the other
// lanes would spend much of their time asleep on it.
func (l *ledger[T, R]) tellSink(s *slot[T, R]) error {
	l.mu.Unlock()
	defer l.mu.Lock()
	for _, partial := range s.partials {
		if err := l.sink.Partial(s.task, partial); err != nil {
			return err
		}
	}
	switch {
	case !s.done:
		l.sink.Progress(s.progress, s.share)
		return nil
	case s.lost != nil:
		return l.sink.Lost(s.task, s.progress, s.lost)
	default:
		return l.sink.Result(s.task, s.result)
	}
}

// dropHead removes the first slot, whose result has been delivered.
func (l *ledger[T, R]) dropHead() {
	l.weight -= l.slots[0].weight
	l.slots[0] = nil // or the array would keep the task from being collected
	l.slots = l.slots[1:]
	l.firstFree = max(l.firstFree-1, 0)
	// The reader sleeps until half the window is free, so that it does not wake for each task.
	if !l.weighsAtLeast(windowWeight/2) && l.queueIsShort() {
		l.hasRoom.Signal()
	}
	l.endIfFinished()
}

func (l *ledger[T, R]) endIfFinished() {
	if l.allRead && len(l.slots) == 0 {
		l.end(errFinished)
	}
}
