package search

import (
	"context"
	"slices"
	"time"

	"satgrid/puzzle"
)

// This file is cube and conquer. A question that outlasts a budget of conflicts is
// cut into cubes, and so is any cube that outlasts its own. Each is presolved and
// solved afresh, so the cubes can run side by side.
//
// The answer is that of the first cube, in order, that has a solution. Budgets are
// counted in conflicts and not in time, so it is the same on any number of cores.

// coresPoll is how often a search looks whether more cores have come free.
const coresPoll = 10 * time.Millisecond

// A cube is one case of a question.
type cube struct {
	candidates []puzzle.Set
	depth      int     // how often the question was cut to get it
	share      float64 // of the whole question, if each cut is taken for an even one

	running  bool
	solution puzzle.Grid // once it is known to have one
}

// A frontier is the cubes of a question that have not been refuted. A space keeps
// it, so that after a solution is blocked the search goes on where it stopped.
type frontier struct {
	candidates []puzzle.Set // of the question
	cubes      []*cube
}

// isFor reports whether f, which may be nil, belongs to the question with these candidates.
func (f *frontier) isFor(candidates []puzzle.Set) bool {
	return f != nil && slices.Equal(f.candidates, candidates)
}

func (s *Space) mayBeCut() bool { return s.Deduces() && s.hasFewValues() }

// cutAndConquer answers the question that the solver has just given up.
func (s *Space) cutAndConquer(ctx context.Context) (puzzle.Grid, error) {
	s.solver.unload()
	whole := &cube{candidates: slices.Clone(s.Candidates()), share: 1}
	cubes := s.cut(ctx, whole)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	s.frontier = &frontier{candidates: whole.candidates, cubes: cubes}
	return s.conquer(ctx)
}

// conquer works on the frontier until its first cube has a solution, or none is left.
func (s *Space) conquer(ctx context.Context) (puzzle.Grid, error) {
	ctx, cancel := context.WithCancel(ctx)
	c := conquest{space: s, frontier: s.frontier, attempts: make(chan attempt)}
	defer c.awaitAttempts()
	defer cancel()

	for _, cube := range c.cubes {
		if cube.solution != nil && s.isBlocked(cube.solution) {
			cube.solution = nil // it may have another
		}
	}

	poll := time.NewTicker(coresPoll)
	defer poll.Stop()
	for len(c.cubes) > 0 && c.cubes[0].solution == nil {
		c.startAttempts(ctx)
		select {
		case <-poll.C: // more cores may be free by now
		case a := <-c.attempts:
			c.record(a)
			if a.err != nil {
				return nil, a.err // a lost cube leaves the question open
			}
			c.reportShareDone()
		}
	}
	if len(c.cubes) == 0 {
		return nil, nil
	}
	return s.checked(c.cubes[0].solution)
}

// A conquest is one call of conquer.
type conquest struct {
	*frontier
	space    *Space
	running  int          // how many attempts are under way
	attempts chan attempt // those that have ended
}

// startAttempts gives each idle core the earliest cube that waits.
func (c *conquest) startAttempts(ctx context.Context) {
	cores := 1
	if c.space.rules.opts.Cores != nil {
		cores = max(c.space.rules.opts.Cores(), 1)
	}
	for _, cube := range c.cubes {
		if c.running >= cores {
			return
		}
		if cube.running || cube.solution != nil {
			continue
		}
		cube.running = true
		c.running++
		rules := c.space.rules.copy()
		blocked := slices.Clone(c.space.blocked)
		go func() { c.attempts <- rules.attempt(ctx, cube, blocked) }()
	}
}

// awaitAttempts returns when none is running.
func (c *conquest) awaitAttempts() {
	for c.running > 0 {
		c.record(<-c.attempts)
	}
}

// record updates the frontier with what came of an attempt.
func (c *conquest) record(a attempt) {
	c.running--
	a.cube.running = false
	if stats := c.space.rules.opts.Stats; stats != nil {
		AddStats(stats, &a.stats)
	}
	switch {
	case a.err != nil:
		// The cube stays, to be tried again if the question is.
	case a.solution != nil:
		a.cube.solution = a.solution
	default:
		i := slices.Index(c.cubes, a.cube)
		c.cubes = slices.Replace(c.cubes, i, i+1, a.smaller...)
	}
}

func (c *conquest) reportShareDone() {
	tell := c.space.rules.opts.CubesDone
	if tell == nil {
		return
	}
	done := 1.0
	for _, cube := range c.cubes {
		done -= cube.share
	}
	tell(max(done, 0))
}
