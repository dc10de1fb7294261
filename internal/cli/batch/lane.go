package batch

import (
	"context"
	"fmt"
	"sync"
	"time"
)

const (
	// chunkTime is how much work a lane takes at once: enough to make a trip
	// to a worker cheap, and little enough to keep the lanes level.
	chunkTime = 10 * time.Millisecond
	// maxChunkTime is when a lane hands back the rest of a chunk.
	maxChunkTime = 3 * chunkTime
	// maxChunkSize is the most tasks in a chunk.
	maxChunkSize = 256
	// maxChunkGrowth is how many times larger a chunk may be than the one before it, so
	// that one quick task does not lead a lane to claim hundreds of slow ones.
	maxChunkGrowth = 4
	// quickTask is the time below which a task is not worth a trip to a worker.
	// Such tasks seldom need gophersat, so lanes can do them side by side.
	quickTask = 100 * time.Microsecond
)

// A lane claims one chunk after another from the ledger, and does each of them in this
// process or in its worker.
type lane[T Task, R any] struct {
	pool    Pool[T, R]
	ledger  *ledger[T, R]
	isFirst bool    // the first lane starts at once, and prefers this process
	worker  *worker // nil until one is needed, and again after it has died
}

// run returns when the batch is over.
func (l *lane[T, R]) run(ctx context.Context) {
	if !l.isFirst && !l.ledger.awaitBacklog() {
		return
	}
	defer l.endWorker()

	size := 1
	tasksAreQuick := false
	for {
		c := l.ledger.claim(size)
		if c == nil {
			return
		}
		start := time.Now()
		prefersThisProcess := l.isFirst || tasksAreQuick
		if prefersThisProcess && !l.pool.needsWorkers() {
			report := Reporter[R]{send: c.receive, cores: c.cores}
			runRequest(ctx, l.pool.Work, request[T]{Tasks: c.tasks()}, report)
		} else {
			l.runInWorker(ctx, c)
		}
		l.ledger.release(c.unfinished())

		pace := tasksPerChunkTime(c.done, time.Since(start))
		tasksAreQuick = pace > int(chunkTime/quickTask)
		size = min(pace, maxChunkGrowth*size, maxChunkSize)
		size = max(size, 1)
	}
}

// tasksPerChunkTime returns how many tasks would fit in chunkTime, if done of them took elapsed.
func tasksPerChunkTime(done int, elapsed time.Duration) int {
	elapsed = max(elapsed, time.Nanosecond) // a coarse clock may not have moved
	return int(time.Duration(done) * chunkTime / elapsed)
}

// runInWorker has the lane's worker do c. If the worker fails, at most one task is lost.
func (l *lane[T, R]) runInWorker(ctx context.Context, c *chunk[T, R]) {
	if err := l.send(request[T]{Tasks: c.tasks(), Timeout: l.pool.Timeout}); err != nil {
		c.loseCurrent(fmt.Errorf("cannot start a worker: %w", err))
		return
	}
	w := l.worker
	stopWatching := context.AfterFunc(ctx, func() { w.stop() })
	defer stopWatching()

	stopTelling := l.tellCores(c)
	waited, err := l.listen(c)
	stopTelling()
	if err == nil {
		return
	}
	state := l.endWorker()
	if err == ErrTimeout {
		c.loseCurrent(err)
		return
	}
	// The results of quick tasks may have died in the worker's buffer, so the first task
	// without a result need not be the one that it was doing. Unless that is clear, no
	// task is blamed, and they all go round again in smaller chunks.
	isLast := len(c.unfinished()) == 1
	ranLong := waited > 2*maxChunkTime
	if isLast || ranLong || c.sentPartial {
		c.loseCurrent(fmt.Errorf("its worker died (%s)", state))
	}
}

// send gives a request to the lane's worker. It starts a worker if there is none, or if
// the last one died while it was idle, which costs no task.
func (l *lane[T, R]) send(r request[T]) error {
	if l.worker != nil {
		if err := l.worker.requests.Encode(r); err == nil {
			return nil
		}
		l.endWorker()
	}
	w, err := l.pool.startWorker()
	if err != nil {
		return err
	}
	l.worker = w
	w.requests.Encode(r) // if this fails, so does the read that follows
	return nil
}

// tellCores keeps the lane's worker informed of the cores that c may use, until stop is called.
func (l *lane[T, R]) tellCores(c *chunk[T, R]) (stop func()) {
	requests := l.worker.requests
	quit := make(chan struct{})
	var telling sync.WaitGroup
	telling.Go(func() {
		told := 1
		for {
			select {
			case <-quit:
				return
			case <-time.After(chunkTime):
			}
			if cores := c.cores(); cores != told {
				told = cores
				requests.Encode(request[T]{Cores: cores}) // if this fails, so does listen
			}
		}
	})
	return func() {
		close(quit)
		telling.Wait()
	}
}

// listen passes the worker's messages on to c until the request ends, and returns how long
// it waited for the last task. Time spent waiting for the sink does not count. If a task
// overruns its timeout by more than gracePeriod, listen kills the worker and returns ErrTimeout.
func (l *lane[T, R]) listen(c *chunk[T, R]) (waited time.Duration, err error) {
	timeout := l.pool.Timeout
	allowed := timeout + gracePeriod
	if allowed < timeout { // the sum has overflowed
		allowed = timeout
	}
	// The timer is made stopped, and runs only while a message is awaited.
	killer := time.AfterFunc(time.Hour, l.worker.kill)
	killer.Stop()
	for {
		start := time.Now()
		if timeout > 0 {
			killer.Reset(allowed - waited)
		}
		var m message[R]
		err := l.worker.messages.Decode(&m)
		waited += time.Since(start)
		wasKilled := timeout > 0 && !killer.Stop()
		if wasKilled {
			return waited, ErrTimeout
		}
		if err != nil || m.Kind == kindEnd {
			return waited, err
		}
		if m.Kind == kindResult {
			waited = 0
		}
		c.receive(m)
	}
}

// endWorker ends the lane's worker, if it has one, and says how it ended.
func (l *lane[T, R]) endWorker() (state string) {
	if l.worker == nil {
		return ""
	}
	state = l.worker.end()
	l.worker = nil
	return state
}
