package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"

	"satgrid/format"
	"satgrid/internal/proc"
)

// cleanUpTime is enough to end workers and remove temporary files. A run that
// takes longer is stuck in a read or a write.
const cleanUpTime = 500 * time.Millisecond

var errInterrupted = errors.New("interrupted")

// A session is one run of the command.
type session struct {
	console *console
	code    exitCode // the worst that any puzzle has given so far
}

// Main runs the command on the process's arguments and returns its exit code.
func Main() int {
	spareCollections()
	ctx, stop := context.WithCancelCause(context.Background())
	defer stop(nil)
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, proc.StopSignals()...)

	s := &session{console: newConsole(stop)}
	done := make(chan exitCode, 1)
	go func() { done <- s.run(ctx, os.Args) }()

	select {
	case code := <-done:
		return int(code)
	case received := <-signals:
		stop(errInterrupted)
		select {
		case <-done:
		case <-time.After(cleanUpTime):
		}
		return int(exitSignalled) + int(received.(syscall.Signal))
	}
}

// run runs the command that args name, and prints its error if it has one.
func (s *session) run(ctx context.Context, args []string) exitCode {
	app := s.appFor(args)
	err := app.RunContext(ctx, flagsFirst(app, args))
	if closeErr := s.console.close(); closeErr != nil {
		err = closeErr
	}
	if err == nil || context.Cause(ctx) == errInterrupted {
		return s.code
	}
	if _, hasPlace := errors.AsType[*format.Error](err); hasPlace {
		s.console.note(err.Error())
	} else {
		s.console.note("satgrid: " + err.Error())
	}
	if _, isUndecided := errors.AsType[undecided](err); isUndecided {
		return s.code.worse(exitUndecided)
	}
	return exitBadInput
}
