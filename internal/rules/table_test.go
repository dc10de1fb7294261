package rules

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"satgrid/puzzle"
)

func TestEveryVariantIsComplete(t *testing.T) {
	definitions, err := os.ReadFile("count_test.go")
	if err != nil {
		t.Fatal(err)
	}
	manual, err := os.ReadFile("../../docs/variants.md")
	if err != nil {
		t.Fatal(err)
	}
	sentence := regexp.MustCompile(`^[A-Z][^{}\n]+\.$`)
	for i := range table {
		v := &table[i]
		found, _ := lookUp(strings.Fields(strings.ToLower(v.word)))
		says := Says(puzzle.Sudoku(9), []Line{{variant: v, Pattern: "1."}})
		needsColour := v.look.Figure != Named && v.look.Figure != Regions
		defined := regexp.MustCompile(`("|; )` + v.word + `( r\d| \d| [A-Z]|"|;| ")`).Match(definitions)
		documented := regexp.MustCompile(`(?m)^\| [^|]*` + "`" + v.word + "[ `]").Match(manual)
		for need, met := range map[string]bool{
			"a word of its own, in lower case":      found == v,
			"a syntax":                              v.syntax.parse != nil,
			"a meaning":                             v.meaning != nil,
			"a sentence with no unknown blank":      sentence.MatchString(says),
			"a colour just if it has a figure":      needsColour == (v.look.Colour != ""),
			"a usual number just if it is optional": strings.HasPrefix(v.syntax.usage, "[N]") == (v.usual != ""),
			"a definition in count_test.go":         defined || v.shapesBoard,
			"a row in docs/variants.md":             documented,
		} {
			if !met {
				t.Errorf("%q needs %s", v.word, need)
			}
		}
	}
}
