package search

import (
	"time"

	"satgrid/cnf"
	"satgrid/sat"
	"satgrid/solving"
)

// A stage picks the place in the statistics for one kind of work.
type stage func(*solving.Stats) *time.Duration

func presolveTime(s *solving.Stats) *time.Duration { return &s.Presolve }
func encodeTime(s *solving.Stats) *time.Duration   { return &s.Encode }
func solveTime(s *solving.Stats) *time.Duration    { return &s.Solve }
func decodeTime(s *solving.Stats) *time.Duration   { return &s.Decode }

// now reads the clock only if statistics are wanted.
func (s *Space) now() time.Time {
	if s.rules.opts.Stats == nil {
		return time.Time{}
	}
	return time.Now()
}

// charge adds the time since start to a stage.
func (s *Space) charge(to stage, start time.Time) {
	if stats := s.rules.opts.Stats; stats != nil {
		*to(stats) += time.Since(start)
	}
}

func (s *Space) countFormula(f *cnf.Formula) {
	stats := s.rules.opts.Stats
	if stats == nil {
		return
	}
	stats.Formulas++
	stats.Variables += f.Vars()
	stats.Clauses += f.Len()
}

func (s *Space) countCall(result sat.Result) {
	stats := s.rules.opts.Stats
	if stats == nil {
		return
	}
	stats.Calls++
	stats.Conflicts += result.Conflicts
	if result.Uncounted {
		stats.Uncounted++
	}
}

// AddStats adds the costs in more to those in sum.
func AddStats(sum, more *solving.Stats) {
	sum.Formulas += more.Formulas
	sum.Variables += more.Variables
	sum.Clauses += more.Clauses
	sum.Calls += more.Calls
	sum.Conflicts += more.Conflicts
	sum.Uncounted += more.Uncounted
	sum.Presolve += more.Presolve
	sum.Encode += more.Encode
	sum.Solve += more.Solve
	sum.Decode += more.Decode
}
