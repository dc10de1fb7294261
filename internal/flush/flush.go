// Package flush buffers output without holding it back.
package flush

import (
	"bufio"
	"io"
	"sync"
	"time"
)

// delay is too short for a person to notice, and long enough to gather hundreds
// of quick results into one system call.
const delay = 2 * time.Millisecond

// A Writer passes on what it is given within moments. It is safe for several
// goroutines. After a failed write, every call returns that error.
type Writer struct {
	mu     sync.Mutex
	out    *bufio.Writer
	due    bool
	failed func(error)
}

// NewWriter returns a Writer that calls failed if a delayed write fails.
func NewWriter(w io.Writer, failed func(error)) *Writer {
	return &Writer{out: bufio.NewWriterSize(w, 64<<10), failed: failed}
}

func (w *Writer) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.due {
		w.due = true
		time.AfterFunc(delay, func() {
			if err := w.Flush(); err != nil {
				w.failed(err)
			}
		})
	}
	return w.out.Write(p)
}

// Flush passes everything on now.
func (w *Writer) Flush() error {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.due = false
	return w.out.Flush()
}
