package job

import (
	"slices"

	"satgrid/explain"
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
	// Message says why the task is undecided, or which clues clash.
	Message         string
	Solution, Other puzzle.Grid
	Count           int
	Complete        bool
	Explanation     *Explanation
	Stats           *solving.Stats
}

// An Explanation is an explain.Explanation that encoding/gob can carry.
type Explanation struct {
	Conflict   explain.Conflict
	RuleNames  []string // of Conflict.Rules
	Suspects   []puzzle.Cell
	Candidates [][]puzzle.Value
	Additions  []puzzle.Cell
	Redundant  []puzzle.Cell
}

func portable(e explain.Explanation, p *puzzle.Puzzle) *Explanation {
	out := &Explanation{Conflict: e.Conflict, Suspects: e.Suspects, Additions: e.Additions, Redundant: e.Redundant}
	for _, i := range e.Conflict.Rules {
		out.RuleNames = append(out.RuleNames, p.ExtraRules()[i].Name)
	}
	for _, values := range e.Candidates {
		out.Candidates = append(out.Candidates, slices.Collect(values.All()))
	}
	return out
}
