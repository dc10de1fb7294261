package batch

import (
	"context"
	"encoding/gob"
	"io"
	"os"
	"time"
)

// Serve is the body of a worker process, which must exit when Serve returns.
// That is soon after in closes, even in the middle of a task, so a worker does
// not outlive its parent however the parent ends.
func Serve[T Task, R any](ctx context.Context, in io.Reader, out io.Writer, work Work[T, R]) {
	defer os.RemoveAll(os.Getenv(scratchVariable)) // the parent may be dead
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	orders := make(chan order[T], 1)
	go func() {
		defer close(orders)
		defer cancel()
		for decoder := gob.NewDecoder(in); ; {
			var o order[T]
			if decoder.Decode(&o) != nil {
				return
			}
			orders <- o
		}
	}()

	idle := make(chan struct{})
	go func() {
		defer close(idle)
		buffered := NewFlushWriter(out, func(error) { cancel() })
		encoder := gob.NewEncoder(buffered)
		for o := range orders {
			runChunk(ctx, work, o, func(m message[R]) {
				if encoder.Encode(&m) != nil {
					cancel()
				}
			})
			buffered.Flush() // a failure shows at the next write
		}
	}()

	<-ctx.Done()
	select {
	case <-idle:
	case <-time.After(grace):
	}
}
