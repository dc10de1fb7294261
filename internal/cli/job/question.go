package job

import (
	"slices"

	"satgrid/cnf"
	"satgrid/sat"
	"satgrid/solving"
)

// A Question is what is asked of a puzzle.
type Question int

const (
	Smallest Question = iota // its smallest solution
	Any                      // whichever solution is found first
	Unique                   // whether it has exactly one solution
	Count                    // how many solutions it has
	Estimate                 // about how many solutions it has
	Explain                  // why it fails, or what it does not need
	Check                    // whether its stated solution is the only one
	Convert                  // the puzzle itself, to be written in another format
	Canon                    // the smallest of its disguises
	Generate                 // a new puzzle; the task has only a number
	Minimize                 // the puzzle without its needless clues
	Rate                     // how hard it is
	Steps                    // how to solve it by logic
	Hint                     // the steps to its next digit
	Why                      // why one cell cannot hold one digit
)

// GivesPuzzle reports whether the answer is a puzzle, rather than a fact about one.
func (q Question) GivesPuzzle() bool {
	return q == Convert || q == Canon || q == Generate || q == Minimize
}

// GivesSteps reports whether the answer is steps.
func (q Question) GivesSteps() bool { return q == Steps || q == Hint || q == Why }

// IsNegative reports whether a status answers q with no, which gives the exit code 1.
// A count, an explanation or a reason is as good for one verdict as for another.
func (q Question) IsNegative(status Status) bool {
	if slices.Contains([]Question{Count, Estimate, Explain, Why}, q) {
		return false
	}
	return status == None || status == Multiple || status == Wrong
}

// ProgressUnit says what a task's progress counts. It is empty if that is not worth showing.
func (q Question) ProgressUnit() string {
	switch q {
	case Smallest:
		return "cells fixed"
	case Count:
		return "solutions counted"
	case Explain, Generate, Minimize:
		return "cells examined"
	case Steps, Hint:
		return "steps found"
	default:
		return ""
	}
}

// Settings are the same for every puzzle of a batch.
type Settings struct {
	Question Question
	Strict   bool // a note is an error
	Progress bool // someone is watching, so tasks report how far they are

	// These say how to solve.
	Solver     sat.Program // zero for gophersat
	Encoding   cnf.Encoding
	NoPresolve bool
	Stats      bool

	// These belong to one question or two.
	Limit       int          // for Count: when to stop, or 0 for never
	List        bool         // for Count: send each solution as it is found
	Seed        uint64       // for Estimate
	ProofDir    string       // for Unique: where proofs go, if they are wanted
	Hint        HintSettings // for Hint and Why
	Copied      bool         // for Canon: the record is printed as it was written, and not its form
	TimeDrawing bool         // the puzzle will be drawn, and that must fit in the task's time

	Fixing     // for Explain
	Making     // for Generate and Minimize
	Presenting // for the questions that give a puzzle
}

// Options returns the settings that the library takes, with fresh statistics if they are wanted.
func (s *Settings) Options() solving.Options {
	opts := solving.Options{Encoding: s.Encoding, NoPresolve: s.NoPresolve}
	if s.Solver.Path != "" {
		opts.Solver = s.Solver
	}
	if s.Stats {
		opts.Stats = new(solving.Stats)
	}
	return opts
}
