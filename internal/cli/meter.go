package cli

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"satgrid/internal/cli/job"
)

const progressInterval = 250 * time.Millisecond

// A meter follows a batch for the person who is waiting.
type meter struct {
	start    time.Time
	read     atomic.Int64   // how many puzzles have been read
	done     atomic.Int64   // how many have been answered
	progress atomic.Int64   // how far the puzzle is whose answer is due next
	percent  atomic.Int64   // of the cubes of its present search that are done
	unit     string         // what progress counts, or empty if it is not shown
	byStatus map[string]int // how many answers have each status, as it is printed
}

func newMeter(question job.Question) *meter {
	return &meter{start: time.Now(), unit: question.ProgressUnit(), byStatus: map[string]int{}}
}

// finish counts an answer.
func (m *meter) finish(status job.Status) {
	m.done.Add(1)
	m.progress.Store(0)
	m.percent.Store(0)
	m.byStatus[status.Word()]++
}

// show keeps a progress line on the console until hide is called.
func (m *meter) show(c *console) (hide func()) {
	quit := make(chan struct{})
	var updating sync.WaitGroup
	updating.Go(func() { m.updateUntil(quit, c) })
	return func() {
		close(quit)
		updating.Wait()
		c.progress("")
	}
}

// updateUntil shows the line only after two looks in a row have found work under way. So
// there is none while satgrid waits for someone to type.
func (m *meter) updateUntil(quit <-chan struct{}, c *console) {
	wasBusy := false
	for {
		select {
		case <-quit:
			return
		case <-time.After(progressInterval):
		}
		isBusy := m.read.Load() > m.done.Load()
		switch {
		case wasBusy && isBusy:
			c.progress(m.line())
		case wasBusy:
			c.progress("")
		}
		wasBusy = isBusy
	}
}

// line returns the progress line.
func (m *meter) line() string {
	line := fmt.Sprintf("%v: %d puzzles done", time.Since(m.start).Round(time.Second), m.done.Load())
	progress := m.progress.Load()
	if progress > 0 && m.unit != "" {
		line += fmt.Sprintf(", %d %s", progress, m.unit)
	}
	if percent := m.percent.Load(); 0 < percent && percent < 100 {
		line += fmt.Sprintf(", %d%% of the cubes", percent)
	}
	return line
}

// tally returns the line that sums up a finished batch.
func (m *meter) tally() string {
	// Failed stands for Refused too, as both are printed as "error".
	order := []job.Status{
		job.Solved, job.OK, job.Wrong, job.OneSolution, job.Multiple, job.None, job.Timeout, job.Failed,
	}
	var counts []string
	for _, status := range order {
		if n := m.byStatus[status.Word()]; n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, status.Word()))
		}
	}
	elapsed := time.Since(m.start).Round(time.Millisecond)
	return fmt.Sprintf("%d puzzles in %v: %s", m.done.Load(), elapsed, commaList(counts))
}
