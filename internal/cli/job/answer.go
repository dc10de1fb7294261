package job

import (
	"cmp"
	"errors"

	"satgrid/encode"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/batch"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
	"satgrid/steps"
)

// A Status is how a task came out.
type Status string

const (
	Solved      Status = "solved"
	None               = Status(solutions.None)
	OneSolution        = Status(solutions.Unique)
	Multiple           = Status(solutions.Multiple)
	// OK is for a stated solution that is the only one, and for an answer that is a puzzle.
	OK Status = "ok"
	// Wrong is for a stated solution that breaks a clue or a rule.
	Wrong   Status = "wrong"
	Timeout Status = "timeout"
	// Refused is for unreadable input, a limit, or a file that cannot be written.
	Refused Status = "refused"
	// Failed is for a solver or a worker that broke down.
	Failed Status = "failed"
)

// Decided reports whether the question was answered.
func (s Status) Decided() bool { return s != Timeout && s != Refused && s != Failed }

// Word returns the status as it is printed.
func (s Status) Word() string {
	if s == Refused || s == Failed {
		return "error"
	}
	return string(s)
}

// An Answer has the fields that go with its question and its status.
type Answer struct {
	Status Status
	// Message says why the task is undecided, which clues clash, or what is
	// wrong with a stated solution.
	Message string
	Line    int // of the fault, if it is not where the puzzle starts
	// EndsBatch says that every later task would be refused with the same message.
	EndsBatch bool
	Notes     []string
	Stats     *solving.Stats

	Solution puzzle.Grid
	Other    puzzle.Grid // a second solution
	NoProof  string      // why the verdict lacks the proof that was asked for

	Count    int
	Complete bool // the count was not stopped

	Estimation *solutions.Estimation

	Explanation *Explanation

	Steps    []steps.Step
	Entries  puzzle.Grid   // the player's, for a hint
	Mistakes []puzzle.Cell // those of them that cannot be right
	Possible bool          // the cell that Why asks about can hold that digit

	Rating generate.Rating
	// Made is the puzzle that takes the place of the task's in the output.
	Made *format.Record
}

// Source returns the place that the answer to t speaks of.
func (a *Answer) Source(t *Task) format.Source {
	return format.Source{File: t.Record.Source.File, Line: cmp.Or(a.Line, t.Record.Source.Line)}
}

// Fault says what was asked for and not done, or is empty.
func (a *Answer) Fault() string {
	if !a.Status.Decided() {
		return a.Message
	}
	return a.NoProof
}

// A refusal is an error that is the user's to put right.
type refusal struct{ error }

// fail turns a into the answer for an error. It keeps only the notes, the statistics, and
// the count or the steps so far.
func (a *Answer) fail(err error) {
	a.Solution = nil
	a.Other = nil
	a.Estimation = nil
	a.Explanation = nil
	a.Made = nil
	a.Rating = generate.Rating{}

	placed, isPlaced := errors.AsType[*format.Error](err)
	_, isRefusal := errors.AsType[refusal](err)
	switch {
	case errors.Is(err, batch.ErrTimeout):
		a.Status = Timeout
		a.Message = "out of time"
	case isPlaced:
		a.Status = Refused
		a.Message = placed.Err.Error()
		a.Line = placed.Source.Line
	case isRefusal || errors.Is(err, encode.ErrTooLarge):
		a.Status = Refused
		a.Message = err.Error()
	default:
		a.Status = Failed
		a.Message = err.Error()
	}
}

// Lost returns the answer for a task whose worker died or was killed.
func Lost(t *Task, progress int, cause error) Answer {
	if t.Fault != "" {
		return Answer{Status: Refused, Message: t.Fault}
	}
	var a Answer
	if t.Settings.Question == Count {
		a.Count = progress
	}
	a.fail(cause)
	return a
}
