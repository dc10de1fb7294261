package search

import (
	"time"

	"satgrid/solving"
)

type stage func(*solving.Stats) *time.Duration

func presolveTime(s *solving.Stats) *time.Duration { return &s.Presolve }
func encodeTime(s *solving.Stats) *time.Duration   { return &s.Encode }
func solveTime(s *solving.Stats) *time.Duration    { return &s.Solve }
func decodeTime(s *solving.Stats) *time.Duration   { return &s.Decode }

// now spares the clock unless stats are wanted.
func (s *Space) now() (t time.Time) {
	if s.opts.Stats != nil {
		t = time.Now()
	}
	return t
}

func (s *Space) charge(to stage, start time.Time) {
	if s.opts.Stats != nil {
		*to(s.opts.Stats) += time.Since(start)
	}
}
