package presolve

import "satgrid/internal/layout"

// AllSums returns the rules' sums, and all that were found to follow from them.
func (s *State) AllSums() []layout.Sum { return s.layout.Sums }
