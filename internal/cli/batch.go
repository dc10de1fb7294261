package cli

import (
	"cmp"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/urfave/cli/v2"

	"satgrid/format"
	"satgrid/internal/batch"
	"satgrid/internal/job"
	"satgrid/internal/render"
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
	input, inputErr := inputOptions(c)
	style, styleErr := s.renderOptions(c)
	pool, poolErr := newPool(c)
	settings, settingsErr := solvingSettings(c)
	if err := cmp.Or(inputErr, styleErr, poolErr, settingsErr); err != nil {
		return err
	}
	if err := adjust(settings); err != nil {
		return err
	}
	settings.Strict, settings.Layout = c.Bool("strict"), style.Format.Layout()
	settings.Progress = s.console.errIsTerminal
	// If this process or a worker is killed, the other ends the solver and removes the files.
	pool.Isolate = settings.Solver.Path != "" || settings.ProofDir != ""
	pool.OutputDir = settings.ProofDir

	out := &collector{session: s, printer: render.New(s.console, style), meter: newMeter(settings.Question)}
	stop := func() {}
	if settings.Progress {
		stop = out.meter.show(s.console)
	}
	err := pool.Run(c.Context, tasks(records(c.Args().Slice(), input), settings, out.meter), out)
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

func (s *session) renderOptions(c *cli.Context) (render.Options, error) {
	style, err := render.ParseFormat(c.String("format"))
	keep, keepErr := keptResults(c)
	return render.Options{Format: style, Colour: s.console.colour(), Show: c.Bool("show"), Keep: keep}, cmp.Or(err, keepErr)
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
}

func (c *collector) Progress(done int) { c.meter.within.Store(int64(done)) }

func (c *collector) Part(t *job.Task, part job.Answer) error { return c.printer.Listed(t, part) }

func (c *collector) Lost(t *job.Task, progress int, cause error) error {
	return c.Result(t, job.Lost(t, progress, cause))
}

func (c *collector) Result(t *job.Task, a job.Answer) error {
	c.meter.finish(a.Status)
	c.code = c.code.worse(codeOf(t.Settings.Question, a.Status))
	if a.Stats != nil {
		addStats(&c.stats, a.Stats)
	}
	err := c.printer.Answer(t, a)
	c.printNotes(t.Record.Source, a.Notes)
	if a.Message != "" && a.Explanation == nil {
		c.console.note(fmt.Sprintf("%v: %s", a.Source(t), a.Message))
	}
	return err
}

func (s *session) printNotes(at format.Source, notes []string) {
	for _, note := range notes {
		s.console.note(fmt.Sprintf("%v: note: %s", at, note))
	}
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

func addStats(total, s *solving.Stats) {
	total.Formulas += s.Formulas
	total.Variables += s.Variables
	total.Clauses += s.Clauses
	total.Calls += s.Calls
	total.Conflicts += s.Conflicts
	total.Presolve += s.Presolve
	total.Encode += s.Encode
	total.Solve += s.Solve
	total.Decode += s.Decode
}

func (s *session) printStats(stats solving.Stats, start time.Time) {
	s.console.note(fmt.Sprintf("stats: %d formulas, %d variables, %d clauses, %d solver calls, %d conflicts",
		stats.Formulas, stats.Variables, stats.Clauses, stats.Calls, stats.Conflicts))
	s.console.note(fmt.Sprintf("time: presolve %.6fs, encode %.6fs, solve %.6fs, decode and check %.6fs, elapsed %.6fs",
		stats.Presolve.Seconds(), stats.Encode.Seconds(), stats.Solve.Seconds(), stats.Decode.Seconds(), time.Since(start).Seconds()))
}
