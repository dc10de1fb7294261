package solutions

import (
	"context"
	"errors"
	"slices"

	"satgrid/internal/deadline"
	"satgrid/internal/search"
	"satgrid/puzzle"
	"satgrid/solving"
)

// Cutting without the solver is only for where solutions are plentiful. So each
// solution earns credit for some dead ends, and a lister that runs out of credit
// hands the cube that it is in to the solver.
const (
	deadEndsPerSolution = 200
	mostDeadEndsSaved   = 4000
)

// longDrought is the number of dead ends without a solution from which the costly
// deductions pay.
const longDrought = 32

// How many solutions the solver finds and blocks in one cube, before that is cut.
const (
	blockedIfWideOpen      = 2 // dives find them, and will find many more
	blockedUsually         = 8
	blockedWithoutPresolve = 1000 // every cube costs a whole formula
)

// errEnough stops a lister when no more solutions are wanted.
var errEnough = errors.New("enough solutions")

// A lister visits each solution of a puzzle once.
type lister struct {
	ctx      context.Context
	brancher *brancher
	visit    func(puzzle.Grid) error // must not keep the grid; its error ends the listing

	puzzle  *puzzle.Puzzle
	path    []node // the cuts that lead to the cube in hand
	credit  int    // how many dead ends it may still meet
	drought int    // how many it has met since the last solution
	scratch puzzle.Grid
}

// A node is a cube that has been cut into branches.
type node struct {
	branches []branch      // none if it is full
	next     int           // the first that has not been taken
	known    []puzzle.Grid // its solutions that have been visited already
}

// listAll visits the solutions of p, but for the known ones.
func (l *lister) listAll(p *puzzle.Puzzle, known []puzzle.Grid, opts solving.Options) error {
	space, err := search.NewSpace(p, opts)
	if err != nil {
		return err
	}
	l.puzzle = p
	return l.solve(space, known)
}

// solve visits the solutions of a space by solving, blocking and solving again.
// Once too many are blocked, it cuts the space.
func (l *lister) solve(space *search.Space, known []puzzle.Grid) error {
	space.BlockOnly(known)
	defer space.Unblock()
	for len(known) < mostBlocked(space) {
		grid, err := find(l.ctx, space)
		if err != nil {
			return err
		}
		if grid == nil {
			l.earnCredit() // so that the next cube, which may be trivial, does not need a formula too
			return nil
		}
		if err := l.visitNew(grid); err != nil {
			return err
		}
		space.Block(grid)
		known = append(slices.Clip(known), grid)
	}
	space.Unblock()
	_, err := l.cut(space, known) // with known solutions, it cannot decline
	return err
}

func mostBlocked(space *search.Space) int {
	switch {
	case !space.Deduces():
		return blockedWithoutPresolve
	case space.IsWideOpen():
		return blockedIfWideOpen
	}
	return blockedUsually
}

// find returns a solution that is not blocked. Unless the formula would be large, it
// asks the solver directly, so that one formula serves for the next solutions too.
func find(ctx context.Context, space *search.Space) (puzzle.Grid, error) {
	if space.IsWideOpen() {
		return space.Find(ctx)
	}
	return space.FindDirectly(ctx)
}

// An outcome is how far cutting a cube came.
type outcome int

const (
	empty    outcome = iota // the cube has no solution
	listed                  // all its solutions have been visited
	declined                // the credit ran out before any was, so it is the solver's
)

// cut visits the solutions of a space, but for the known ones, branch by branch.
func (l *lister) cut(space *search.Space, known []puzzle.Grid) (outcome, error) {
	if err := deadline.Err(l.ctx); err != nil {
		return empty, err
	}
	depth := len(l.path)
	l.enter(space, known)
	defer func() { l.path = l.path[:depth] }()
	if len(l.path[depth].branches) == 0 {
		return listed, l.visitFull(space, known)
	}

	result := empty
	if len(known) > 0 {
		result = listed
	}
	// The node is looked up afresh each time, as deeper cuts may move or shorten it.
	for l.path[depth].next < len(l.path[depth].branches) {
		if result == empty && l.credit <= 0 {
			return declined, nil
		}
		n := &l.path[depth]
		b := n.branches[n.next]
		n.next++
		mustFinish := result == listed
		child, err := l.take(space, b, known, mustFinish)
		if err != nil || child == declined {
			return child, err
		}
		if child == listed {
			result = listed
		}
	}
	return result, nil
}

// enter adds a node for a space to the path, in the memory of the last one at its depth.
func (l *lister) enter(space *search.Space, known []puzzle.Grid) {
	l.path = slices.Grow(l.path, 1)[:len(l.path)+1]
	n := &l.path[len(l.path)-1]
	branches := l.brancher.branches(n.branches[:0], space)
	*n = node{branches: branches, known: known}
	if len(known) > 0 && len(n.branches) > 0 {
		// A cube that has one solution mostly has more, and close at hand.
		i := slices.IndexFunc(n.branches, func(b branch) bool { return b.takenBy(known[0]) })
		n.branches[0], n.branches[i] = n.branches[i], n.branches[0]
	}
}

// take visits the solutions in one branch of a space. If some of the space's have
// been visited, the solver can no longer take over the whole of it, and so must
// take over any branch that declines.
func (l *lister) take(space *search.Space, b branch, known []puzzle.Grid, mustFinish bool) (outcome, error) {
	defer space.Undo(space.Checkpoint())
	cube := l.assume(space, b)
	if cube == nil {
		l.credit--
		l.drought++
		l.brancher.noteDeadEnd(b.cell)
		return empty, nil
	}
	known = b.among(known)
	if !space.Deduces() {
		return listed, l.solve(cube, known)
	}
	result, err := l.cut(cube, known)
	if result == declined && mustFinish {
		return listed, l.solve(cube, nil)
	}
	return result, err
}

// assume returns the space with a branch taken, or nil if deduction refutes that.
func (l *lister) assume(space *search.Space, b branch) *search.Space {
	assume := space.Assume
	if l.drought < longDrought && space.Deduces() {
		assume = space.AssumeQuickly
	}
	if !assume(b.cell, puzzle.SetOf(b.value)) {
		return nil
	}
	if !l.brancher.isOpenMagicSquare(space) {
		return space
	}
	cube := space.Restarted() // its sums now imply shorter ones
	if cube.Refuted() {
		return nil
	}
	return cube
}

// visitFull visits the one solution of a full space, unless that is known.
func (l *lister) visitFull(space *search.Space, known []puzzle.Grid) (err error) {
	if len(known) > 0 {
		return nil
	}
	l.scratch, err = space.FullGrid(l.scratch)
	if err != nil {
		return err
	}
	return l.visitNew(l.scratch)
}

// visitNew visits a solution that was not known.
func (l *lister) visitNew(grid puzzle.Grid) error {
	l.earnCredit()
	l.drought = 0
	return l.visit(grid)
}

func (l *lister) earnCredit() {
	left := max(l.credit, 0) // a debt is forgiven
	l.credit = min(left+deadEndsPerSolution, mostDeadEndsSaved)
}

// giveAway takes the largest branch that is still to come off the path. It returns
// that as a puzzle, with its known solutions, or nil if there is none. It is for a
// visit to call, since then no node on the path can decline.
func (l *lister) giveAway() (cube *puzzle.Puzzle, known []puzzle.Grid) {
	candidates := l.puzzle.Candidates()
	for depth := range l.path {
		n := &l.path[depth]
		last := len(n.branches) - 1
		if n.next <= last {
			b := n.branches[last]
			n.branches = n.branches[:last]
			candidates[b.cell] = puzzle.SetOf(b.value)
			cube, _ = l.puzzle.WithMarks(candidates) // a puzzle's own candidates always suit it
			return cube, b.among(n.known)
		}
		if n.next > 0 {
			taken := n.branches[n.next-1]
			candidates[taken.cell] = puzzle.SetOf(taken.value)
		}
	}
	return nil, nil
}
