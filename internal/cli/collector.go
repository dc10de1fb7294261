package cli

import (
	"errors"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
	"satgrid/internal/search"
	"satgrid/solving"
)

// A collector is the batch.Sink of a session. It prints answers and their notes, and keeps
// the totals and the exit code.
type collector struct {
	*session
	printer render.Printer
	meter   *meter
	stats   solving.Stats
	// verdict is that of the task that is due, while its proof is being made.
	// It is still printed if the worker is lost.
	verdict *job.Answer
}

func (c *collector) Progress(done int, share float64) {
	c.meter.progress.Store(int64(done))
	c.meter.percent.Store(int64(100 * share))
}

// Partial takes a verdict that comes ahead of its proof, or else a listed solution.
func (c *collector) Partial(t *job.Task, partial job.Answer) error {
	if t.Settings.ProofDir != "" {
		c.verdict = new(partial)
		return nil
	}
	return c.printer.Listed(t, partial.Solution)
}

func (c *collector) Lost(t *job.Task, progress int, cause error) error {
	if c.verdict != nil {
		return c.Result(t, job.Unproved(*c.verdict, cause))
	}
	return c.Result(t, job.Lost(t, progress, cause))
}

func (c *collector) Result(t *job.Task, a job.Answer) error {
	if a.EndsBatch {
		return errors.New(a.Message)
	}
	if a.Made != nil {
		t.Record = *a.Made
	}
	c.verdict = nil
	c.meter.finish(a.Status)
	c.code = c.code.worse(exitCodeOf(t.Settings.Question, a.Status))
	if a.Possible {
		c.code = c.code.worse(exitNegative)
	}
	if a.Stats != nil {
		search.AddStats(&c.stats, a.Stats)
	}

	printErr := c.printer.Answer(t, a)
	c.printNotes(t.Record.Source, a.Notes, a.Message)
	if a.Message != "" && a.Explanation == nil { // an explanation has said it already
		c.console.notef("%v: %s", a.Source(t), a.Message)
	}
	if a.NoProof != "" {
		c.code = c.code.worse(exitUndecided)
		c.console.notef("%v: %s", a.Source(t), a.NoProof)
	}
	return printErr
}

// printNotes prints a record's notes. If --strict has made one of them into the message of
// an error, it leaves that one out.
func (s *session) printNotes(at format.Source, notes []string, message string) {
	for _, note := range notes {
		if !strings.HasSuffix(message, note) {
			s.console.notef("%v: note: %s", at, note)
		}
	}
}

// reportNotes is for a record that is outside a batch. It prints its notes, and returns
// the error that --strict makes of them.
func (s *session) reportNotes(settings *job.Settings, r format.Record, notes []string) error {
	if err := settings.CheckStrict(notes); err != nil {
		s.printNotes(r.Source, notes, err.Error())
		return faultAt(r, err)
	}
	s.printNotes(r.Source, notes, "")
	return nil
}
