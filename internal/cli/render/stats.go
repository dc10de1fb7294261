package render

import "satgrid/solving"

type jsonStats struct {
	Formulas  int         `json:"formulas"`
	Variables int         `json:"variables"`
	Clauses   int         `json:"clauses"`
	Calls     int         `json:"calls"`
	Conflicts *int        `json:"conflicts"`
	Seconds   jsonSeconds `json:"seconds"`
}

type jsonSeconds struct {
	Presolve float64 `json:"presolve"`
	Encode   float64 `json:"encode"`
	Solve    float64 `json:"solve"`
	Decode   float64 `json:"decode"`
}

func newJSONStats(s *solving.Stats) *jsonStats {
	if s == nil {
		return nil
	}
	out := &jsonStats{
		Formulas: s.Formulas, Variables: s.Variables, Clauses: s.Clauses, Calls: s.Calls,
		Seconds: jsonSeconds{s.Presolve.Seconds(), s.Encode.Seconds(), s.Solve.Seconds(), s.Decode.Seconds()},
	}
	if s.Uncounted == 0 {
		out.Conflicts = &s.Conflicts
	}
	return out
}
