package presolve

import (
	"context"
	"math"

	"satgrid/internal/deadline"
	"satgrid/internal/layout"
	"satgrid/puzzle"
)

// A Tier is a kind of deduction, together with all the weaker ones.
type Tier int

const (
	Singles Tier = iota // and what each rule says by itself
	Subsets             // and locked candidates, and implied sums
	Trials              // of one value at a time, followed by singles
	Beyond
)

// scores has the range of each tier's scores. docs/making.md describes the scale.
var scores = map[Tier]struct{ low, high float64 }{
	Singles: {low: 1, high: 3},
	Subsets: {low: 3, high: 5},
	Trials:  {low: 5, high: 8},
	Beyond:  {low: 8, high: 10},
}

// A difficulty of 1 is the middle of a tier's scores. Each tier has its own measure,
// and these are the values that it has in a middling puzzle.
const (
	middlingExcessShare      = 0.5 // Subsets: candidates that singles leave to go, for each other one
	middlingExcessPerFailure = 3   // Trials: candidates that are yet to go, for each quick failure
	middlingExcessPerCell    = 2   // Beyond: candidates that trials leave to go, for each cell
)

// quickRounds is how far a person is taken to follow a trial in their head.
const quickRounds = 3

// A Grader finds the weakest tier that solves a puzzle, and how narrowly it does.
type Grader struct {
	// Tier is the strongest that was needed so far. Solved says that it is
	// enough, and so that the puzzle has exactly one solution.
	Tier   Tier
	Solved bool

	board board
	cells int
	// difficulty is how hard the tier had to work.
	difficulty float64
}

// Grade applies the tiers up to Singles or Subsets to candidates, which it does
// not modify. l is the layout of p, whose own clues play no part.
func Grade(p *puzzle.Puzzle, l *layout.Layout, candidates []puzzle.Set, upTo Tier) Grader {
	g := Grader{Tier: Singles, board: newBoard(p, l, candidates), cells: len(candidates) - len(l.Voids)}
	rounds, ok := g.board.Singles()
	excess := g.board.Excess()
	g.Solved = ok && excess == 0
	g.difficulty = float64(rounds) / float64(max(p.Shape().Size, p.Shape().Cols()))
	if g.Solved || !ok || upTo == Singles {
		return g
	}

	notInExcess := g.cells*int(l.MaxValue) - excess
	g.Tier = Subsets
	g.difficulty = float64(excess) / (middlingExcessShare * float64(notInExcess))
	g.Solved = g.board.Subsets() && g.board.Excess() == 0
	return g
}

// GradeTrials goes on from Subsets, which did not solve a puzzle that has a solution.
func (g *Grader) GradeTrials(ctx context.Context) error {
	excess := g.board.Excess()
	g.Tier = Trials
	g.difficulty = float64(excess) / float64(middlingExcessPerFailure*g.quickFailures())

	before := math.MaxInt
	for g.board.Subsets() && deadline.Err(ctx) == nil {
		excess = g.board.Excess()
		if excess == 0 {
			g.Solved = true
			return nil
		}
		if excess == before {
			g.Tier = Beyond
			g.difficulty = float64(excess) / float64(middlingExcessPerCell*g.cells)
			return nil
		}
		before = excess
		g.board.Probe(ctx)
	}
	return ctx.Err()
}

// quickFailures removes the candidates that fail within quickRounds, and returns
// a weighted count of them, in which those that need the last round count least.
func (g *Grader) quickFailures() int {
	const early, late = 3, 1
	count := early // one failure is thrown in, as the caller divides by the count
	for round, failed := range g.board.Survey(quickRounds) {
		if round < quickRounds-1 {
			count += early * failed
		} else {
			count += late * failed
		}
	}
	return count
}

// Score returns the place on the scale, in whole tenths.
func (g *Grader) Score() float64 {
	low, high := scores[g.Tier].low, scores[g.Tier].high
	tenthsAboveLow := math.Floor(10 * (high - low) * g.difficulty / (1 + g.difficulty))
	return (10*low + tenthsAboveLow) / 10
}

// Resistance is GradeTrials for those who seek harder puzzles. It returns how many
// candidates outlast each full survey, summed, which rises steadily up to Beyond.
func (g *Grader) Resistance() int {
	g.Tier = Trials
	sum := 0
	for g.board.Excess() > 0 {
		if failedIn := g.board.Survey(math.MaxInt); len(failedIn) == 0 {
			g.Tier = Beyond
			return sum
		}
		sum += g.board.Excess()
		g.board.Subsets()
	}
	g.Solved = true
	return sum
}

// Candidates returns what is left for each cell.
func (g *Grader) Candidates() []puzzle.Set { return g.board.Candidates() }
