package solutions

import (
	"context"
	"sync"

	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Count returns the number of solutions of p, and true. If there are more than a
// positive limit, it returns the limit and false. With an error, it returns how
// many it had found. opts.Progress is told how many have been counted.
func Count(ctx context.Context, p *puzzle.Puzzle, limit int, opts solving.Options) (n int, complete bool, err error) {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	c := &census{ctx: ctx, stop: stop, limit: limit, opts: opts, busy: 1}
	c.countIn(p, nil, newBrancher(p))
	c.helpers.Wait()
	complete = !c.passedLimit && c.err == nil
	return c.total, complete, c.err
}

// shareEvery is how many solutions a lister finds between its looks for an idle
// core. A count that is over by then pays nothing for sharing. Tests lower it.
var shareEvery = 512

// A census is one call of Count. It starts with one lister. Whenever a core is
// idle, a lister gives away the largest cube that it has yet to enter.
type census struct {
	ctx     context.Context
	stop    context.CancelCauseFunc
	limit   int
	opts    solving.Options
	helpers sync.WaitGroup

	mu          sync.Mutex // guards what follows, and the calls and statistics in opts
	busy        int        // how many listers are at work
	total       int
	passedLimit bool
	err         error
}

// countIn counts the solutions of a cube, but for the known ones.
func (c *census) countIn(cube *puzzle.Puzzle, known []puzzle.Grid, b *brancher) {
	opts := c.opts
	if opts.Stats != nil {
		opts.Stats = new(solving.Stats)
	}
	if opts.Cores != nil {
		opts.Cores = c.coresPerLister
	}
	opts.CubesDone = nil // the count itself shows the progress
	l := lister{ctx: c.ctx, brancher: b}
	found := 0
	l.visit = func(puzzle.Grid) error {
		found++
		if found%shareEvery == 0 {
			c.share(&l)
		}
		return c.add()
	}
	err := l.listAll(cube, known, opts)

	c.mu.Lock()
	defer c.mu.Unlock()
	c.busy--
	if opts.Stats != nil {
		search.AddStats(c.opts.Stats, opts.Stats)
	}
	// Once the count is stopped, the other listers' errors say only that.
	isStopped := c.passedLimit || c.err != nil
	if err != nil && !isStopped {
		c.err = err
		c.stop(err)
	}
}

// coresPerLister returns how many cores a lister may use for a hard cube. If each took
// them all, N cores could have N*N searches.
func (c *census) coresPerLister() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return max(c.opts.Cores()/c.busy, 1)
}

// add counts one solution.
func (c *census) add() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.limit > 0 && c.total == c.limit {
		c.passedLimit = true
		c.stop(errEnough)
		return errEnough
	}
	c.total++
	if c.opts.Progress != nil {
		c.opts.Progress(c.total)
	}
	return nil
}

// share starts another lister on one of l's cubes, if there is a core for it.
func (c *census) share(l *lister) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.opts.Cores == nil || c.busy >= c.opts.Cores() {
		return
	}
	cube, known := l.giveAway()
	if cube == nil {
		return
	}
	c.busy++
	b := l.brancher.clone()
	c.helpers.Go(func() { c.countIn(cube, known, b) })
}
