package batch

import (
	"context"
	"encoding/gob"
	"io"
	"os"
	"runtime"
	"sync/atomic"
	"time"
)

// Serve is the body of a worker process, which must exit when Serve returns.
// That is soon after in closes, even in the middle of a task, so a worker does
// not outlive its parent however the parent ends.
func Serve[T Task, R any](ctx context.Context, in io.Reader, out io.Writer, work Work[T, R]) {
	scratch := os.Getenv(scratchVariable)
	os.Unsetenv(scratchVariable) // or the workers of a Crew would take the folder for theirs
	defer os.RemoveAll(scratch)  // the parent may be dead

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	// Reading has a goroutine of its own, so that the end of the input is seen during a task.
	requests := make(chan request[T], 1)
	var cores atomic.Int32
	go func() {
		readRequests(in, requests, &cores)
		cancel()
		close(requests)
	}()
	stopped := make(chan struct{})
	go func() {
		answerRequests(ctx, work, requests, &cores, out, cancel)
		close(stopped)
	}()

	<-ctx.Done()
	select {
	case <-stopped:
	case <-time.After(gracePeriod):
	}
}

// readRequests returns when in ends or cannot be read.
func readRequests[T Task](in io.Reader, requests chan<- request[T], cores *atomic.Int32) {
	decoder := gob.NewDecoder(in)
	for {
		var r request[T]
		if err := decoder.Decode(&r); err != nil {
			return
		}
		cores.Store(int32(max(r.Cores, 1))) // new tasks start on one core
		if r.Cores > runtime.GOMAXPROCS(0) {
			runtime.GOMAXPROCS(r.Cores)
		}
		if len(r.Tasks) > 0 {
			requests <- r
		}
	}
}

// answerRequests does each request and writes its messages to out. It calls writeFailed if
// they cannot be written.
func answerRequests[T Task, R any](
	ctx context.Context, work Work[T, R], requests <-chan request[T], cores *atomic.Int32,
	out io.Writer, writeFailed func(),
) {
	buffered := NewFlushWriter(out, func(error) { writeFailed() })
	encoder := gob.NewEncoder(buffered)
	send := func(m message[R]) {
		if err := encoder.Encode(&m); err != nil {
			writeFailed()
		}
	}
	report := Reporter[R]{send: send, cores: func() int { return int(cores.Load()) }}
	for r := range requests {
		runRequest(ctx, work, r, report)
		buffered.Flush() // a failure shows at the next write
	}
}
