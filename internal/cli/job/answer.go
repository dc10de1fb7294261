package job

import (
	"cmp"
	"errors"

	"satgrid/encode"
	"satgrid/explain"
	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/batch"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A Status is how a task came out.
type Status string

const (
	Solved      Status = "solved"
	None               = Status(solutions.None)
	OneSolution        = Status(solutions.Unique)
	Multiple           = Status(solutions.Multiple)
	OK          Status = "ok"
	Wrong       Status = "wrong"
	Timeout     Status = "timeout"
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
	Message         string
	NoProof         string // why the verdict lacks the proof that was asked for
	Line            int    // of the fault, if it is not where the puzzle starts
	Notes           []string
	Solution, Other puzzle.Grid
	Count           int
	Complete        bool
	Explanation     *explain.Explanation
	RuleNames       []string // of Explanation.Conflict.Rules
	RedundantRules  []int    // indexes into the record's Rules
	Fixes           []explain.Clue
	Rating          generate.Rating
	// Made is the puzzle that takes the place of the task's in the output.
	Made *format.Record
	// Hopeless says that all later tasks would be refused for the same reason.
	Hopeless bool
	Stats    *solving.Stats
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

func (a *Answer) fail(err error) {
	a.Solution, a.Other, a.Explanation, a.Made, a.Rating = nil, nil, nil, nil, generate.Rating{}
	_, refused := errors.AsType[refusal](err)
	switch placed, isPlaced := errors.AsType[*format.Error](err); {
	case errors.Is(err, batch.ErrTimeout):
		a.Status, a.Message = Timeout, "out of time"
	case isPlaced:
		a.Status, a.Message, a.Line = Refused, placed.Err.Error(), placed.Source.Line
	case refused, errors.Is(err, encode.ErrTooLarge):
		a.Status, a.Message = Refused, err.Error()
	default:
		a.Status, a.Message = Failed, err.Error()
	}
}

// Lost returns the answer for a task whose worker died or was killed.
func Lost(t *Task, progress int, cause error) (a Answer) {
	if t.Fault != "" {
		return Answer{Status: Refused, Message: t.Fault}
	}
	if t.Settings.Question == Count {
		a.Count = progress
	}
	a.fail(cause)
	return a
}
