package rules_test

import (
	"slices"
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

func TestInfluential(t *testing.T) {
	for text, want := range map[string][]bool{
		"white r1c1 r1c2; sum 5 r2c1 r2c2":                  {false, false},
		"white r1c1 r1c2; v r2c1 r2c2; nonconsecutive":      {true, false, false},
		"black r1c1 r1c2; negative black":                   {true, false},
		"odd r4c4 and v r2c1 r2c2; odd r1c1; negative xv":   {true, false, false},
		"everywhere v r1c1 r1c2; negative xv; antiknight":   {true, false, false},
		"jigsaw AABB AABB CCDD CCDD; cage 3 r1c1 r1c2":      {true, false},
		"void r1c1; thermo r2c1 r2c2; require r3c1 < r3c2 ": {true, false, false},
	} {
		got, err := rules.Influential(t.Context(), puzzle.Sudoku(4), strings.Split(text, "; "))
		if err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v; want %v", text, got, err, want)
		}
	}
}
