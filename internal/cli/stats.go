package cli

import (
	"strconv"
	"time"

	"satgrid/solving"
)

func addStats(total, s *solving.Stats) {
	total.Formulas += s.Formulas
	total.Variables += s.Variables
	total.Clauses += s.Clauses
	total.Calls += s.Calls
	total.Conflicts += s.Conflicts
	total.Uncounted += s.Uncounted
	total.Presolve += s.Presolve
	total.Encode += s.Encode
	total.Solve += s.Solve
	total.Decode += s.Decode
}

// printStats prints the report of --stats for a run that began at start.
func (s *session) printStats(stats solving.Stats, start time.Time) {
	conflicts := strconv.Itoa(stats.Conflicts)
	if stats.Uncounted > 0 {
		conflicts = "unknown"
	}
	s.console.notef("stats: %d formulas, %d variables, %d clauses, %d solver calls, %s conflicts",
		stats.Formulas, stats.Variables, stats.Clauses, stats.Calls, conflicts)
	s.console.notef("time: presolve %.6fs, encode %.6fs, solve %.6fs, decode and check %.6fs, elapsed %.6fs",
		stats.Presolve.Seconds(), stats.Encode.Seconds(), stats.Solve.Seconds(), stats.Decode.Seconds(),
		time.Since(start).Seconds())
}
