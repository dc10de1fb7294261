package batch

import (
	"bufio"
	"io"
	"sync"
	"time"
)

// flushDelay is too short for a person to notice, and long enough to gather hundreds
// of quick results into one system call.
const flushDelay = 2 * time.Millisecond

// A FlushWriter is a buffered writer that flushes itself moments after a write, so that
// a result never waits for the next one. It is safe for several goroutines. After a
// failed write, every call returns that error.
type FlushWriter struct {
	failed func(error)

	mu        sync.Mutex
	out       *bufio.Writer
	scheduled bool // a timer will flush what is in the buffer
}

// NewFlushWriter returns a FlushWriter that calls failed if a delayed write fails.
func NewFlushWriter(w io.Writer, failed func(error)) *FlushWriter {
	return &FlushWriter{out: bufio.NewWriterSize(w, 64<<10), failed: failed}
}

// Write adds p to the buffer, and sees to it that a flush follows.
func (w *FlushWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.scheduled {
		w.scheduled = true
		time.AfterFunc(flushDelay, w.flushOrReport)
	}
	return w.out.Write(p)
}

// Flush passes everything on now.
func (w *FlushWriter) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.scheduled = false
	return w.out.Flush()
}

func (w *FlushWriter) flushOrReport() {
	if err := w.Flush(); err != nil {
		w.failed(err)
	}
}
