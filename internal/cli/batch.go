package cli

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
	"satgrid/solving"
)

const maxJobs = 1024

// asking returns the action of a command whose own flags need no settings.
func (s *session) asking(question job.Question) cli.ActionFunc {
	return func(c *cli.Context) error {
		return s.runBatch(c, func(settings *job.Settings) error {
			settings.Question = question
			return nil
		})
	}
}

// runBatch answers a question for each puzzle. adjust adds a command's own flags
// to the settings.
func (s *session) runBatch(c *cli.Context, adjust func(*job.Settings) error) error {
	input, err := inputOptions(c)
	if err != nil {
		return err
	}
	return s.runTasks(c, records(c.Args().Slice(), input), adjust)
}

func (s *session) runTasks(c *cli.Context, input iter.Seq2[format.Record, *format.Error], adjust func(*job.Settings) error) error {
	style, styleErr := s.renderOptions(c)
	pool, poolErr := newPool(c)
	settings, settingsErr := solvingSettings(c)
	if err := cmp.Or(styleErr, poolErr, settingsErr); err != nil {
		return err
	}
	settings.Strict, settings.Layout, settings.Answers = c.Bool("strict"), style.Format.Layout(), c.Bool("answers")
	if err := adjust(settings); err != nil {
		return err
	}
	settings.Progress = s.console.errIsTerminal
	// If this process or a worker is killed, the other ends the solver and removes the files.
	pool.Isolate = settings.Solver.Path != "" || settings.ProofDir != ""
	pool.OutputDir = settings.ProofDir

	out := &collector{session: s, printer: render.New(s.console, style), meter: newMeter(settings.Question)}
	stop := func() {}
	if settings.Progress {
		stop = out.meter.show(s.console)
	}
	err := pool.Run(c.Context, tasks(input, settings, out.meter), out)
	stop()
	if err := cmp.Or(err, out.printer.Close()); err != nil {
		return err
	}
	if settings.Progress && out.meter.done.Load() > 1 {
		s.console.note(out.meter.tally())
	}
	if settings.Stats {
		s.printStats(out.stats, out.meter.start)
	}
	return nil
}

func newPool(c *cli.Context) (batch.Pool[*job.Task, job.Answer], error) {
	pool := batch.Pool[*job.Task, job.Answer]{Work: job.Do, Worker: workerProcess, Lanes: runtime.GOMAXPROCS(0)}
	if c.IsSet("jobs") {
		if pool.Lanes = c.Int("jobs"); pool.Lanes < 1 || pool.Lanes > maxJobs {
			return pool, fmt.Errorf("--jobs wants a number from 1 to %d", maxJobs)
		}
	}
	if c.IsSet("timeout") {
		var err error
		if pool.Timeout, err = time.ParseDuration(c.String("timeout")); err != nil || pool.Timeout < 0 {
			return pool, fmt.Errorf("--timeout wants a time with its unit, such as 500ms, 30s or 2m, not %q", c.String("timeout"))
		}
	}
	return pool, nil
}

func tasks(input iter.Seq2[format.Record, *format.Error], settings *job.Settings, m *meter) iter.Seq[*job.Task] {
	return func(yield func(*job.Task) bool) {
		for record, fault := range input {
			if !yield(job.NewTask(settings, int(m.read.Add(1)), record, fault)) {
				return
			}
		}
	}
}

const workerName = "internal-worker"

func workerCommand() *cli.Command {
	return &cli.Command{
		Name:   workerName,
		Hidden: true,
		Action: func(c *cli.Context) error {
			runtime.GOMAXPROCS(min(2, runtime.GOMAXPROCS(0))) // the other cores have workers of their own
			batch.Serve(c.Context, os.Stdin, os.Stdout, job.Do)
			return nil
		},
	}
}

func workerProcess() *exec.Cmd {
	self, err := os.Executable()
	cmd := exec.Command(self, workerName)
	cmd.Err = cmp.Or(err, cmd.Err)
	return cmd
}

// A collector is the batch.Sink that prints answers and keeps the totals.
type collector struct {
	*session
	printer render.Printer
	meter   *meter
	stats   solving.Stats
	verdict *job.Answer // of the task that is due, while its proof is being made
}

func (c *collector) Progress(done int) { c.meter.within.Store(int64(done)) }

func (c *collector) Partial(t *job.Task, part job.Answer) error {
	if t.Settings.ProofDir != "" {
		c.verdict = &part
		return nil
	}
	return c.printer.Listed(t, part)
}

func (c *collector) Lost(t *job.Task, progress int, cause error) error {
	if c.verdict != nil {
		return c.Result(t, job.Unproved(*c.verdict, cause))
	}
	return c.Result(t, job.Lost(t, progress, cause))
}

func (c *collector) Result(t *job.Task, a job.Answer) error {
	if a.Hopeless {
		return errors.New(a.Message)
	}
	if a.Made != nil {
		t.Record = *a.Made
	}
	c.verdict = nil
	c.meter.finish(a.Status)
	c.code = c.code.worse(codeOf(t.Settings.Question, a.Status))
	if a.Stats != nil {
		addStats(&c.stats, a.Stats)
	}
	err := c.printer.Answer(t, a)
	c.printNotes(t.Record.Source, a.Notes, a.Message)
	if a.Message != "" && a.Explanation == nil {
		c.console.note(fmt.Sprintf("%v: %s", a.Source(t), a.Message))
	}
	if a.NoProof != "" {
		c.code = c.code.worse(exitUndecided)
		c.console.note(fmt.Sprintf("%v: %s", a.Source(t), a.NoProof))
	}
	return err
}

// printNotes leaves out the note that --strict has made into the given message.
func (s *session) printNotes(at format.Source, notes []string, message string) {
	for _, note := range notes {
		if !strings.HasSuffix(message, note) {
			s.console.note(fmt.Sprintf("%v: note: %s", at, note))
		}
	}
}

// heed prints a record's notes, and returns the error that --strict makes of them.
func (s *session) heed(settings *job.Settings, r format.Record, notes []string) error {
	if err := settings.Heed(notes); err != nil {
		s.printNotes(r.Source, notes, err.Error())
		return faultAt(r, err)
	}
	s.printNotes(r.Source, notes, "")
	return nil
}

func codeOf(question job.Question, status job.Status) exitCode {
	switch {
	case status == job.Refused:
		return exitBadInput
	case !status.Decided():
		return exitUndecided
	case question == job.Count || question == job.Explain:
		return exitOK
	case status == job.None || status == job.Multiple || status == job.Wrong:
		return exitNegative
	}
	return exitOK
}
