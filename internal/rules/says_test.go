package rules

import (
	"strings"
	"testing"

	"satgrid/puzzle"
)

func TestSaysGivesTheNumbers(t *testing.T) {
	for text, want := range map[string]string{
		"whisper r1c1 r1c2":                        "at least 5.",
		"lockout r1c1 r1c2":                        "at least 4.",
		"whisper 3 r1c1 r1c2":                      "at least 3.",
		"whisper 3 r1c1 r1c2\nwhisper r2c1 r2c2":   "at least the number shown (or else 5).",
		"sumline 3 r1c1 r1c2\nsumline 4 r2c1 r2c2": "up to the number shown.",
		"entropic r1c1 r1c2":                       "(up to 3), a high one (from 7)",
		"pattern 1{2} r1c1 r1c2":                   "expression 1{2}",
		"disjoint":                                 "3×3 boxes",
	} {
		lines, err := Parse(puzzle.Latin(9), strings.Split(text, "\n"))
		if err != nil {
			t.Fatal(err)
		}
		if got := Says(puzzle.Latin(9), lines); !strings.Contains(got, want) {
			t.Errorf("%q says %q, want %q in it", text, got, want)
		}
	}
}
