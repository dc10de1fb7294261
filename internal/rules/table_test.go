package rules

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"satgrid/puzzle"
)

func TestEveryEntryIsComplete(t *testing.T) {
	definitions, err := os.ReadFile("count_test.go")
	if err != nil {
		t.Fatal(err)
	}
	sentence := regexp.MustCompile(`^[A-Z][^{}\n]+\.$`)
	for i := range table {
		e := &table[i]
		found, _ := lookUp(strings.Fields(strings.ToLower(e.word)))
		says := Says(puzzle.Sudoku(9), []Line{{entry: e, Pattern: "1."}})
		needsColour := e.look.Figure != Named && e.look.Figure != Regions
		for need, met := range map[string]bool{
			"a word of its own, in lower case":      found == e,
			"a syntax":                              e.syntax.parse != nil,
			"a rule":                                e.rule != nil,
			"a sentence with no unknown blank":      sentence.MatchString(says),
			"a colour just if it has a figure":      needsColour == (e.look.Colour != ""),
			"a usual number just if it is optional": strings.HasPrefix(e.syntax.usage, "[N]") == (e.usual != ""),
			"a definition in count_test.go":         regexp.MustCompile(`("|; )` + e.word + `( r\d| \d| [A-Z]|"|;| ")`).Match(definitions),
		} {
			if !met {
				t.Errorf("%q needs %s", e.word, need)
			}
		}
	}
}
