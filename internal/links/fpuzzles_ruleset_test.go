package links

import (
	"testing"

	"satgrid/puzzle"
)

func TestRulesetTellsOfWhatIsDrawn(t *testing.T) {
	link, err := Export(Imported{
		Shape: puzzle.Latin(4), Clues: make(puzzle.Grid, 16), Prose: "Mind the gap.",
		Rules: []string{"less r1c1 r1c2", "greater r2c1 r2c2", "whisper 3 r3c1 r3c2", "xsum 6 r4c1-r4c4", "oneof 1 2 r1c1"},
	})
	if err != nil {
		t.Fatal(err)
	}
	doc, err := readDocument(link)
	if err != nil {
		t.Fatal(err)
	}
	const want = `Each row and column holds the numbers 1 to 4.
Numbers rise along a grey thermometer, starting from its bulb.
Neighbours on a green line differ by at least 3.
Circled clues: A clue outside is the sum of the first X numbers from that side, where X is the first of them.
A cell that lists small numbers holds one of them.
Mind the gap.`
	if got := textOf(doc["ruleset"]); got != want {
		t.Errorf("the ruleset is\n%s\nwant\n%s", got, want)
	}

	// A sentence that outlives its rule is prose like any other.
	delete(doc, "whispers")
	im, err := importFPuzzles(doc, false)
	if want := "Neighbours on a green line differ by at least 3.\nMind the gap."; err != nil || im.Prose != want {
		t.Errorf("the prose is %q, %v; want %q", im.Prose, err, want)
	}
}
