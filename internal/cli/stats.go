package cli

import (
	"strconv"
	"time"

	"satgrid/solving"
)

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
