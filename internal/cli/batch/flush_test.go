package batch

import (
	"errors"
	"io"
	"testing"
)

func TestOutputArrivesWithoutAFlush(t *testing.T) {
	r, w := io.Pipe()
	out := NewFlushWriter(w, func(err error) { t.Error(err) })
	for _, want := range []string{"one", "two"} {
		io.WriteString(out, want)
		got := make([]byte, len(want))
		io.ReadFull(r, got)
		if string(got) != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestADelayedFailureIsReported(t *testing.T) {
	r, w := io.Pipe()
	r.Close()
	failures := make(chan error, 2)
	out := NewFlushWriter(w, func(err error) { failures <- err })
	io.WriteString(out, "lost")
	if err := <-failures; !errors.Is(err, io.ErrClosedPipe) || out.Flush() != err {
		t.Errorf("got %v", err)
	}
}
