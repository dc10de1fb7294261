package steps_test

import (
	"slices"
	"strings"
	"testing"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/steps"
	"satgrid/variant"
)

// told returns the steps of a path as the command prints them.
func told(path steps.Path) []string {
	var lines []string
	for _, step := range path.Steps {
		lines = append(lines, step.Technique+": "+step.Text)
	}
	return lines
}

func TestRulesAreToldInPlayersWords(t *testing.T) {
	const empty = "....\n....\n....\n....\n"
	for _, test := range []struct{ name, grid, rules, want string }{
		{"minus cage", empty, "white 3 r1c1 r1c2", "difference: Take the difference of 3 between r1c1 and r1c2. In that order"},
		{"divide cage", empty, "black 3 r1c1 r1c2", "ratio: Take the ratio of 3 between r1c1 and r1c2. In that order"},
		{"dot", empty, "black r1c1 r1c2", "black: Take the black dot between r1c1 and r1c2. Of two numbers"},
		{
			"times cage", empty, "product 6 r1c1 r1c2",
			"needs r1c1 × r1c2 = 6. In that order, r1c1 and r1c2 can only be 2×3 or 3×2.",
		},
		{"lone sum", empty, "sum 3 r2c2", "sum: r2c2 is the only cell of its cage, so it can only be 3.\n"},
		{"lone cage", empty, "cage 3 r2c2", "cage: r2c2 is the only cell of its cage, so it can only be 3.\n"},
		{"lone product", empty, "product 3 r2c2", "product: r2c2 is the only cell of its cage, so it can only be 3.\n"},
		{"lone cage out of reach", empty, "sum 5 r2c2", "needs r2c2 = 5. That cannot be met"},
		{"last cell of a sum", "1...\n....\n....\n....\n", "sum 4 r1c1 r1c2", "the sum 4 at r1c1 needs r1c2 = 3.\n"},
		{"less", empty, "less r1c1 r1c2", "inequality: Take the inequality r1c1 < r1c2. So r1c1 cannot be 4"},
		{"greater", empty, "greater r1c1-r1c3", "inequality: Take the inequality r1c1 > r1c2 > r1c3."},
		{
			"skyscraper from the right", empty, "skyscraper 3 r1c4-r1c1",
			"skyscraper clue: Take the skyscraper clue 3 from r1c4 to r1c1. " +
				"It counts the digits that are larger than all before them. " +
				"In that order, r1c4, r1c3, r1c2 and r1c1 can only be (1, 2, 4, 3), (1, 3, 2, 4),",
		},
		{
			"everywhere, in two places", "....\n.1..\n....\n....\n", "everywhere require r1c1+r2c2 != 5",
			`!= 5" on r1c1 and r2c2, and on r2c2 and r3c3. Here r2c2 is 1. So r1c1 and r3c3 cannot be 4.`,
		},
		{"everywhere, in few places", empty, "everywhere less r1c1 r4c1", `r4c1" in all its places at once.`},
	} {
		t.Run(test.name, func(t *testing.T) {
			path, err := steps.Solve(t.Context(), parse(t, test.grid+"kind latin\n"+test.rules), steps.Options{})
			got := strings.Join(told(path), "\n") + "\n"
			if err != nil || !strings.Contains(got, test.want) {
				t.Errorf("got %v and\n%swant\n%s", err, got, test.want)
			}
		})
	}
}

func TestOverlappingGridsNameHousesByTheirCells(t *testing.T) {
	shape := puzzle.Samurai()
	marks := testkit.New(t, shape, nil).Candidates()
	pair := []puzzle.Cell{{Row: 9, Col: 6}, {Row: 9, Col: 7}}
	for _, c := range pair {
		marks[shape.Index(c)] = puzzle.SetOf(1, 2)
	}
	p, err := testkit.New(t, shape, nil).WithMarks(marks)
	if err != nil {
		t.Fatal(err)
	}
	for cell, want := range map[puzzle.Cell]string{
		{Row: 9, Col: 14}: "In the row r10c7-r10c15, r10c7 and r10c8 have only 1 and 2",
		{Row: 10, Col: 6}: "In the box at r10c7, r10c7 and r10c8 have only 1 and 2",
	} {
		path, err := steps.Why(t.Context(), p, steps.Candidate{Cell: cell, Value: 1}, steps.Options{})
		if err != nil || !strings.HasPrefix(path.Steps[0].Text, want) {
			t.Errorf("got %v and %q, want %q", err, told(path), want)
		}
	}
}

// One step of this KenKen rests on a row's total alone, as that fills two cells of a chain.
func TestATotalIsNotTakenForLockedCandidates(t *testing.T) {
	p, err := variant.Apply(testkit.New(t, puzzle.Latin(5), nil),
		"product 40 r1c1 r2c1 r2c2", "sum 10 r1c2-r1c4", "sum 9 r1c5-r3c5", "white 1 r2c3 r2c4", "white 2 r3c1 r3c2",
		"sum 9 r3c3 r4c2 r4c3", "sum 8 r3c4-r5c4", "black 5 r4c1 r5c1", "black 2 r4c5 r5c5", "white 1 r5c2 r5c3")
	if err != nil {
		t.Fatal(err)
	}
	lines := told(checkSolves(t, p))
	const want = "xy-chain: Suppose r5c3 is 5. Then r5c1 must be 1 (not 5); r5c4 has no digit left (not 1 or 5). " +
		"So r5c3 cannot be 5."
	if !slices.Contains(lines, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(lines, "\n"), want)
	}
}
