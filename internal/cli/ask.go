package cli

import (
	"cmp"
	"fmt"
	"iter"
	"os/exec"
	"runtime"
	"time"

	"github.com/urfave/cli/v2"

	"satgrid/internal/cli/batch"
	"satgrid/internal/cli/job"
	"satgrid/internal/cli/render"
)

const maxJobs = 1024

// batchFlags are the flags of every command that asks a question of many puzzles.
// They include formatFlag, with the extra formats.
func batchFlags(extraFormats ...render.Format) []cli.Flag {
	const category = "Batches"
	return []cli.Flag{
		formatFlag(extraFormats...),
		&cli.IntFlag{
			Name:        "jobs",
			Category:    category,
			Usage:       "use `N` cores: for so many puzzles at once, or for one hard one",
			DefaultText: "all cores",
		},
		&cli.StringFlag{
			Name:        "timeout",
			Category:    category,
			Usage:       "`TIME` allowed for each puzzle, such as 30s",
			DefaultText: "no limit",
		},
	}
}

// A configurer checks a command's own flags, and copies them into the settings.
type configurer func(c *cli.Context, settings *job.Settings) error

// noOwnSettings is the configurer of a command that needs none.
func noOwnSettings(*cli.Context, *job.Settings) error { return nil }

// askEach returns the action that asks a question of each puzzle in a command's arguments.
func (s *session) askEach(question job.Question, configure configurer) cli.ActionFunc {
	return func(c *cli.Context) error {
		opts, err := inputOptions(c)
		if err != nil {
			return err
		}
		opts.Cores = min(lanes(c), runtime.GOMAXPROCS(0))
		return s.ask(c, records(c.Args().Slice(), opts), question, configure)
	}
}

// ask reads the flags, and then asks a question of each record and prints the answers.
func (s *session) ask(c *cli.Context, input recordSeq, question job.Question, configure configurer) error {
	look, err := s.renderOptions(c)
	if err != nil {
		return err
	}
	pool, err := newPool(c)
	if err != nil {
		return err
	}
	settings, err := solvingSettings(c)
	if err != nil {
		return err
	}
	settings.Question = question
	settings.Strict = c.Bool("strict")
	settings.Progress = s.console.errIsTerminal
	settings.Layout = look.Format.Layout()
	settings.Answers = c.Bool("answers")
	settings.TimeDrawing = look.Format.IsPicture() && pool.Timeout > 0
	if err := configureCredits(c, look.Format, settings); err != nil {
		return err
	}
	if err := configure(c, settings); err != nil {
		return err
	}
	// If this process or a worker is killed, the other ends the solver and removes the files.
	pool.Isolate = settings.Solver.Path != "" || settings.ProofDir != ""
	pool.OutputDir = settings.ProofDir

	meter := newMeter(settings.Question)
	var omitted omissions
	out := &collector{session: s, printer: render.NewPublisher(s.console, look, omitted.add), meter: meter}
	hideProgress := func() {}
	if settings.Progress {
		hideProgress = meter.show(s.console)
	}
	runErr := pool.Run(c.Context, tasks(input, settings, meter), out)
	hideProgress()
	closeErr := out.printer.Close() // even after an error, so that no good result is lost
	omitted.print(s.console)
	if err := cmp.Or(runErr, closeErr); err != nil {
		return err
	}

	if settings.Progress && meter.done.Load() > 1 {
		s.console.note(meter.tally())
	}
	if settings.Stats {
		s.printStats(out.stats, meter.start)
	}
	return nil
}

type jobPool = batch.Pool[*job.Task, job.Answer]

// lanes returns what --jobs asks for, which newPool validates.
func lanes(c *cli.Context) int {
	if c.IsSet("jobs") {
		return c.Int("jobs")
	}
	return runtime.GOMAXPROCS(0)
}

// newPool returns the pool that batchFlags ask for.
func newPool(c *cli.Context) (jobPool, error) {
	pool := jobPool{
		Work:   jobs.Do,
		Worker: func() *exec.Cmd { return selfCommand(batchWorker) },
		Lanes:  lanes(c),
	}
	if c.IsSet("jobs") && (pool.Lanes < 1 || pool.Lanes > maxJobs) {
		return jobPool{}, fmt.Errorf("--jobs wants a number from 1 to %d", maxJobs)
	}
	if c.IsSet("timeout") {
		text := c.String("timeout")
		timeout, err := time.ParseDuration(text)
		if err != nil || timeout < 0 {
			return jobPool{}, fmt.Errorf("--timeout wants a time with its unit, such as 500ms, 30s or 2m, not %q", text)
		}
		pool.Timeout = timeout
	}
	return pool, nil
}

// tasks yields a task for each record, and counts them on the meter.
func tasks(input recordSeq, settings *job.Settings, m *meter) iter.Seq[*job.Task] {
	return func(yield func(*job.Task) bool) {
		for record, fault := range input {
			number := int(m.read.Add(1))
			if !yield(job.NewTask(settings, number, record, fault)) {
				return
			}
		}
	}
}
