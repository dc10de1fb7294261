package cli

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"satgrid/internal/cli/job"
)

const progressInterval = 250 * time.Millisecond

// A meter follows a batch for the person who is waiting.
type meter struct {
	start      time.Time
	unit       string // of within
	read, done atomic.Int64
	within     atomic.Int64 // progress inside the puzzle that is due next
	byStatus   map[string]int
}

func newMeter(question job.Question) *meter {
	units := map[job.Question]string{
		job.Smallest: "cells fixed", job.Count: "solutions counted",
		job.Explain: "cells examined", job.Generate: "cells examined", job.Minimize: "cells examined",
	}
	return &meter{start: time.Now(), unit: units[question], byStatus: map[string]int{}}
}

func (m *meter) finish(status job.Status) {
	m.done.Add(1)
	m.within.Store(0)
	m.byStatus[status.Word()]++
}

// show keeps a progress line up while there is work, and not while satgrid waits
// for someone to type.
func (m *meter) show(c *console) (stop func()) {
	quit := make(chan struct{})
	var ticking sync.WaitGroup
	ticking.Go(func() {
		defer c.progress("")
		for wasBusy := false; ; {
			select {
			case <-quit:
				return
			case <-time.After(progressInterval):
			}
			busy := m.read.Load() > m.done.Load()
			if busy && wasBusy {
				c.progress(m.line())
			} else if wasBusy {
				c.progress("")
			}
			wasBusy = busy
		}
	})
	return func() {
		close(quit)
		ticking.Wait()
	}
}

func (m *meter) line() string {
	line := fmt.Sprintf("%v: %d puzzles done", time.Since(m.start).Round(time.Second), m.done.Load())
	if within := m.within.Load(); within > 0 && m.unit != "" {
		line += fmt.Sprintf(", %d %s", within, m.unit)
	}
	return line
}

func (m *meter) tally() string {
	var parts []string
	for _, status := range []job.Status{job.Solved, job.OK, job.Wrong, job.OneSolution, job.Multiple, job.None, job.Timeout, job.Failed} {
		if n := m.byStatus[status.Word()]; n > 0 {
			parts = append(parts, fmt.Sprint(n, " ", status.Word()))
		}
	}
	return fmt.Sprintf("%d puzzles in %v: %s", m.done.Load(), time.Since(m.start).Round(time.Millisecond), strings.Join(parts, ", "))
}
