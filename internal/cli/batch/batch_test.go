package batch

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"os/exec"
	"slices"
	"sync/atomic"
	"testing"
	"time"
)

// A chore is a task that behaves as it is told.
type chore struct {
	ID       int
	Does     string
	Partials int
}

func (chore) Weight() int { return 1 << 10 }

func do(ctx context.Context, c chore, report Reporter[int]) int {
	for i := range c.Partials {
		report.Partial(i)
	}
	switch c.Does {
	case "dawdle":
		time.Sleep(4 * chunkTime)
	case "wait":
		<-ctx.Done()
		return -1
	case "hang":
		report.Progress(7)
		time.Sleep(time.Hour)
	case "die":
		os.Exit(9)
	case "delegate":
		crew := Crew[chore, int]{Worker: pool(1).Worker}
		crew.Do(ctx, chore{})
		crew.Close()
		if _, err := os.Stat(os.TempDir()); err != nil {
			return -1
		}
	}
	return c.ID
}

func TestMain(m *testing.M) {
	if slices.Contains(os.Args, "serve") {
		Serve(context.Background(), os.Stdin, os.Stdout, do)
		return
	}
	os.Exit(m.Run())
}

// A log is a Sink that writes down what it is told.
type log struct {
	lines    []string
	onResult func(id int) error
}

func (*log) Progress(int, float64) {}

func (l *log) Partial(c chore, part int) error {
	l.lines = append(l.lines, fmt.Sprint(c.ID, " part ", part))
	return nil
}

func (l *log) Result(c chore, result int) error {
	l.lines = append(l.lines, fmt.Sprint(c.ID, " = ", result))
	if l.onResult != nil {
		return l.onResult(c.ID)
	}
	return nil
}

func (l *log) Lost(c chore, progress int, cause error) error {
	l.lines = append(l.lines, fmt.Sprint(c.ID, " lost at ", progress, ": ", cause))
	return nil
}

func pool(lanes int) Pool[chore, int] {
	return Pool[chore, int]{Work: do, Lanes: lanes, Worker: func() *exec.Cmd {
		cmd := exec.Command(os.Args[0], "serve")
		cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
		return cmd
	}}
}

func endless(read *atomic.Int64) iter.Seq[chore] {
	return func(yield func(chore) bool) {
		for yield(chore{ID: int(read.Add(1))}) {
		}
	}
}

func TestResultsAndPartialsKeepTheirOrder(t *testing.T) {
	var chores []chore
	var want []string
	for id := range 3000 {
		c := chore{ID: id, Partials: id % 3}
		if id%700 == 0 {
			c.Does = "dawdle"
		} else if id%700 == 600 {
			c.Partials = 9000 // more than may wait for their turn
		}
		for part := range c.Partials {
			want = append(want, fmt.Sprint(id, " part ", part))
		}
		chores = append(chores, c)
		want = append(want, fmt.Sprint(id, " = ", id))
	}
	for _, lanes := range []int{1, 2, 5} {
		var got log
		err := pool(lanes).Run(t.Context(), slices.Values(chores), &got)
		if err != nil || !slices.Equal(got.lines, want) {
			t.Errorf("%d lanes: %v, and %d lines of %d, or in another order", lanes, err, len(got.lines), len(want))
		}
	}
}

func TestAFailureCostsOnlyItsOwnTask(t *testing.T) {
	chores := []chore{
		{ID: 0}, {ID: 1}, {ID: 2, Does: "die"}, {ID: 3},
		{ID: 4, Does: "hang"}, {ID: 5}, {ID: 6, Does: "wait"}, {ID: 7},
	}
	want := []string{
		"0 = 0", "1 = 1", "2 lost at 0: its worker died (exit status 9)", "3 = 3",
		"4 lost at 7: out of time", "5 = 5", "6 = -1", "7 = 7",
	}
	for _, lanes := range []int{1, 3} {
		p := pool(lanes)
		p.Timeout = 700 * time.Millisecond
		var got log
		if err := p.Run(t.Context(), slices.Values(chores), &got); err != nil || !slices.Equal(got.lines, want) {
			t.Errorf("%d lanes: got %v, %q", lanes, err, got.lines)
		}
	}
}

func TestASuddenDeathAmongQuickTasksIsBlamedOnTheRightOne(t *testing.T) {
	var chores []chore
	var want []string
	for id := range 1000 {
		chores = append(chores, chore{ID: id})
		want = append(want, fmt.Sprint(id, " = ", id))
	}
	chores[500].Does = "die"
	want[500] = "500 lost at 0: its worker died (exit status 9)"
	p := pool(1)
	p.Isolate = true
	var got log
	if err := p.Run(t.Context(), slices.Values(chores), &got); err != nil || !slices.Equal(got.lines, want) {
		isWanted := func(line string) bool { return slices.Contains(want, line) }
		t.Errorf("got %v, and lost %q", err, slices.DeleteFunc(got.lines, isWanted))
	}
}

func TestWaitingToSendDoesNotUseUpTheTimeout(t *testing.T) {
	const timeout = 200 * time.Millisecond
	work := func(ctx context.Context, _ chore, report Reporter[error]) error {
		report.Partial(nil)
		return context.Cause(ctx)
	}
	slowSend := func(message[error]) { time.Sleep(2 * timeout) }
	if err := runTask(t.Context(), work, chore{}, timeout, Reporter[error]{send: slowSend}); err != nil {
		t.Error(err)
	}
}

func TestAResultDoesNotWaitForMoreInput(t *testing.T) {
	delivered := make(chan int)
	chores := func(yield func(chore) bool) {
		for id := 0; id < 3 && yield(chore{ID: id}); id++ {
			<-delivered
		}
	}
	p := pool(2)
	p.Isolate = true
	got := log{onResult: func(id int) error { delivered <- id; return nil }}
	if err := p.Run(t.Context(), chores, &got); err != nil || len(got.lines) != 3 {
		t.Errorf("got %v, %q", err, got.lines)
	}
}

func TestReadingStaysWithinTheWindowAndStopsWithTheSink(t *testing.T) {
	var read atomic.Int64
	full := errors.New("disk full")
	sink := log{onResult: func(id int) error {
		if ahead := int(read.Load()) - id; ahead > windowWeight/(chore{}).Weight()+1 {
			return fmt.Errorf("%d tasks are read ahead", ahead)
		}
		if id == 20_000 {
			return full
		}
		return nil
	}}
	if err := pool(2).Run(t.Context(), endless(&read), &sink); err != full {
		t.Errorf("got %v", err)
	}
}

func TestCancelEndsEveryWorker(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	p := pool(1)
	var started []*exec.Cmd
	worker := p.Worker
	p.Isolate = true
	p.Worker = func() *exec.Cmd {
		started = append(started, worker())
		return started[len(started)-1]
	}
	sink := log{onResult: func(int) error {
		time.AfterFunc(50*time.Millisecond, cancel)
		return nil
	}}
	if err := p.Run(ctx, slices.Values([]chore{{}, {Does: "hang"}}), &sink); err != context.Canceled {
		t.Errorf("got %v", err)
	}
	if len(started) != 1 || started[0].ProcessState == nil {
		t.Errorf("a worker is still running: %v", started)
	}
}

func TestOneTaskStartsNoWorker(t *testing.T) {
	p := pool(4)
	p.Worker = nil // a call would panic
	var got log
	if err := p.Run(t.Context(), slices.Values([]chore{{Does: "dawdle"}}), &got); err != nil || len(got.lines) != 1 {
		t.Errorf("got %v, %q", err, got.lines)
	}
}

func TestTheTaskThatIsDueGetsTheIdleLanes(t *testing.T) {
	p := pool(3)
	p.Work = func(_ context.Context, _ chore, report Reporter[int]) int {
		for range 1000 {
			if report.Cores() == p.Lanes {
				break
			}
			time.Sleep(10 * time.Millisecond)
		}
		return report.Cores()
	}
	var got log
	err := p.Run(t.Context(), slices.Values([]chore{{}}), &got)
	if err != nil || !slices.Equal(got.lines, []string{"0 = 3"}) {
		t.Errorf("got %v, %q", err, got.lines)
	}
}

func TestACrewOutlivesAWorker(t *testing.T) {
	crew := Crew[chore, int]{Worker: pool(1).Worker}
	defer crew.Close()
	if _, err := crew.Do(t.Context(), chore{Does: "die"}); err == nil {
		t.Error("a death was no error")
	}
	ctx, cancel := context.WithTimeout(t.Context(), 50*time.Millisecond)
	defer cancel()
	if _, err := crew.Do(ctx, chore{Does: "wait"}); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("got %v at the deadline", err)
	}
	if id, err := crew.Do(t.Context(), chore{ID: 5}); id != 5 || err != nil {
		t.Errorf("got %d, %v", id, err)
	}
}

func TestACrewLeavesItsTasksTemporaryFolder(t *testing.T) {
	p := pool(1)
	p.Isolate = true
	var sink log
	err := p.Run(t.Context(), slices.Values([]chore{{ID: 1, Does: "delegate"}}), &sink)
	if want := []string{"1 = 1"}; err != nil || !slices.Equal(sink.lines, want) {
		t.Errorf("got %q, %v; want %q", sink.lines, err, want)
	}
}
