package links

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// A canvas is what a player sees of a link: the ink at each place, where later ink
// hides earlier. It is made from the link's JSON, and shares nothing with the figures.
type canvas map[string]string

// A shown is an item of any key, with all the fields that can be seen.
type shown struct {
	Cell, Value, OutlineC, Direction string
	Cells, CloneCells                []string
	Lines                            [][]string
	Values                           []int
}

func cellsNamed(names ...string) []puzzle.Cell {
	var cells []puzzle.Cell
	for _, name := range names {
		c, _ := rules.ParseCell(strings.ToLower(name))
		cells = append(cells, c)
	}
	return cells
}

func (c canvas) line(colour string, names []string) {
	for _, step := range geometry.Steps(cellsNamed(names...)) {
		from, to := step[0], step[1]
		for from != to {
			next := to
			if from.Row == to.Row { // The tests jump only along rows.
				next.Col = from.Col + (to.Col-from.Col)/rules.Gap(to.Col, from.Col)
			}
			c[fmt.Sprint("step ", min(from.String(), next.String()), max(from.String(), next.String()))] = colour
			from = next
		}
	}
}

func (c canvas) fill(what, ink string, names ...string) {
	for _, name := range names {
		c[what+" "+name] = ink
	}
}

func (c canvas) text(text string, among ...string) {
	var row, col float64
	for _, cell := range cellsNamed(among...) {
		row += float64(cell.Row) / float64(len(among))
		col += float64(cell.Col) / float64(len(among))
	}
	c[fmt.Sprint("text ", row, col)] = text
}

func (c canvas) outline(colour string, it shown) {
	cells := cellsNamed(it.Cells...)
	for _, cell := range cells {
		for _, side := range []geometry.Move{geometry.Up, geometry.Down, geometry.Left, geometry.Right} {
			if !slices.Contains(cells, side.From(cell)) {
				c[fmt.Sprint("outline ", cell, side)] = colour
			}
		}
	}
	if it.Value != "" {
		c.fill("label", it.Value, slices.Min(it.Cells))
	}
}

// paint draws an item as SudokuPad does.
func (c canvas) paint(key string, it shown) {
	switch key {
	case "line":
		c.line(it.OutlineC, it.Lines[0])
	case "palindrome":
		c.line("grey", it.Lines[0])
	case "thermometer":
		c.line("grey", it.Lines[0])
		c.fill("shape", "disc", it.Lines[0][0])
	case "betweenline":
		c.line("grey", it.Lines[0])
		c.fill("shape", "ring", it.Lines[0][0], it.Lines[0][len(it.Lines[0])-1])
	case "arrow":
		c.line("grey", it.Lines[0])
		c.fill("tip", "grey", it.Lines[0][len(it.Lines[0])-1])
		c.fill("shape", "oval to "+slices.Max(it.Cells), slices.Min(it.Cells))
	case "odd":
		c.fill("shape", "disc", it.Cell)
	case "even", "minimum", "maximum":
		c.fill("shape", key, it.Cell)
	case "circle", "rectangle":
		c.fill("shape", key+it.OutlineC, it.Cells...)
	case "clone", "extraregion":
		c.fill("shade", "grey", slices.Concat(it.Cells, it.CloneCells)...)
	case "killercage", "cage":
		c.outline(it.OutlineC, it)
	case "difference", "ratio", "xv", "quadruple":
		c.text(fmt.Sprint(key, it.Value, it.Values), it.Cells...)
	case "sandwichsum", "littlekillersum":
		c.text(it.Value+it.Direction, it.Cell)
	case "text":
		c.text(it.Value, it.Cells...)
	}
}

// seen returns the drawing and the ruleset of the link for some rules on a 4x4 Latin square.
func seen(t *testing.T, lines []string) (drawing, ruleset string) {
	t.Helper()
	link, err := Export(Imported{Shape: puzzle.Latin(4), Clues: make(puzzle.Grid, 16), Rules: lines})
	if err != nil {
		t.Fatal(err)
	}
	doc, err := readDocument(link)
	if err != nil {
		t.Fatal(err)
	}
	c := canvas{}
	for _, key := range strings.Fields(`clone extraregion odd even minimum maximum palindrome line thermometer
		betweenline arrow circle rectangle killercage cage difference ratio xv quadruple sandwichsum littlekillersum text`) {
		var items []shown
		if doc[key] != nil {
			if err := json.Unmarshal(doc[key], &items); err != nil {
				t.Fatal(err)
			}
		}
		for _, it := range items {
			c.paint(key, it)
		}
	}
	return fmt.Sprint(c), textOf(doc["ruleset"])
}

// along returns each of some starts of a rule line with each of some lists of cells.
func along(lists []string, starts ...string) []string {
	var lines []string
	for _, start := range starts {
		for _, cells := range lists {
			lines = append(lines, start+" "+cells)
		}
	}
	return lines
}

var (
	paths  = []string{"r1c1 r1c2", "r1c2 r1c1", "r1c2 r1c3", "r1c1 r1c3", "r1c1-r1c3", "r1c2 r1c1 r1c3"}
	long   = []string{"r1c1-r1c3", "r1c1-r1c4", "r1c1 r1c2 r1c4", "r1c2-r1c4"}
	pieces = []string{"r1c1", "r2c3", "r1c1 r2c3", "r1c1 r1c2", "r1c2 r1c3"}
	blocks = []string{"r1c1 r1c2 r2c1 r2c2", "r1c3 r1c4 r2c3 r2c4", "r1c1-r1c4", "r2c1-r2c4"}
)

// confusable has families of rule lines whose drawings can be mistaken for each other.
var confusable = [][]string{
	along(paths, "whisper", "whisper 1"),
	along(paths, "renban"),
	along(paths, "zipper"),
	along(paths, "slow"),
	slices.Concat(along(paths, "thermo", "palindrome"), along(pieces[:2], "odd")),
	along(long, "between"),
	along(long, "doublearrow", "lockout"),
	along([]string{"r1c1 r1c2 = r1c3", "r1c2 r1c1 = r1c3", "r1c1 r1c3 = r1c4", "r1c1-r1c3 = r1c4", "r1c1 r1c3", "r1c1-r1c3"}, "arrow"),
	along([]string{"r1c1 = r2c3", "r3c2 = r4c4", "r1c1 = r3c2", "r2c3 = r4c4", "r1c1 r3c2 = r4c4 r2c3"}, "clone"),
	along(blocks, "distinct"),
	along(pieces, "cage 4", "distinct"),
	along(paths[:3], "white", "white 2", "black", "v"),
	along(blocks[:2], "quad 1", "quad 2"),
	append(along(long[1:2], "sandwich 2", "sandwich 3", "xsum 5", "xsum 6", "skyscraper 2"), "sum 6 r2c1-r4c3"),
}

// A gallery remembers the first rules that gave each look.
type gallery struct {
	squares []puzzle.Grid
	first   map[string][]string
}

// lookAlike returns earlier rules that have the same look and other solutions, or nil.
func (g gallery) lookAlike(t *testing.T, look string, lines []string) []string {
	earlier, found := g.first[look]
	if !found {
		g.first[look] = lines
		return nil
	}
	p, errP := Imported{Shape: puzzle.Latin(4), Rules: lines}.Puzzle()
	q, errQ := Imported{Shape: puzzle.Latin(4), Rules: earlier}.Puzzle()
	if errP != nil || errQ != nil {
		t.Fatal(errP, errQ)
	}
	for _, square := range g.squares {
		if (p.Check(square) == nil) != (q.Check(square) == nil) {
			return earlier
		}
	}
	return nil
}

func latinSquares(t *testing.T) []puzzle.Grid {
	empty, err := puzzle.New(puzzle.Latin(4), nil)
	if err != nil {
		t.Fatal(err)
	}
	var squares []puzzle.Grid
	for square, err := range solutions.All(t.Context(), empty, solving.Options{}) {
		if err != nil {
			t.Fatal(err)
		}
		squares = append(squares, square)
	}
	return squares
}

// Of all puzzles with one or two lines of a family, no two that differ may look alike.
func TestDifferentPuzzlesLookDifferent(t *testing.T) {
	squares := latinSquares(t)
	for _, family := range confusable {
		whole := gallery{squares: squares, first: map[string][]string{}}
		drawings := gallery{squares: squares, first: map[string][]string{}}
		needsRuleset := false
		for i, a := range family {
			for _, b := range family[i:] {
				lines := slices.Compact([]string{a, b})
				drawing, ruleset := seen(t, lines)
				if other := whole.lookAlike(t, drawing+ruleset, lines); other != nil {
					t.Errorf("%q looks like %q:\n%s", lines, other, ruleset)
				}
				needsRuleset = needsRuleset || drawings.lookAlike(t, drawing, lines) != nil
			}
		}
		if !needsRuleset {
			t.Errorf("the family of %q has no drawings that are alike, so it tests nothing", family[0])
		}
	}
}

func TestOnlyRulesInDoubtAreWrittenOut(t *testing.T) {
	tests := []struct{ lines, want string }{
		{"arrow r1c1-r1c3; arrow r1c1-r3c1; arrow r4c1 r4c2 = r4c3 r4c4", ""},
		{"thermo r1c1-r1c3; thermo r1c1-r3c1; renban r1c2-r3c2; white r1c1 r1c2", ""},
		{"whisper r1c1 r2c2; whisper r1c2 r2c1; cage 3 r1c1 r1c2; cage 7 r1c3 r1c4", ""},
		{"sum 3 r1c1; sum 5 r1c2 r2c1; skyscraper 2 r4c1-r4c4; less r3c1 r3c2", ""},
		{"less r1c1 r1c2; less r1c2 r1c3; less r3c1 r3c2", "thermo r1c1 r1c2; thermo r1c2 r1c3"},
		{"whisper r1c1 r2c3; whisper r4c1 r4c2", "whisper r1c1 r2c3"},
		{"jigsaw AAAB ACBB CCDB CDDD", ""},
		{"jigsaw AAAB CCBB CCDB ADDD", "jigsaw aaab ccbb ccdb addd"},
	}
	for _, test := range tests {
		_, ruleset := seen(t, strings.Split(test.lines, "; "))
		_, rest, _ := strings.Cut(ruleset, inFull)
		if got, _, _ := strings.Cut(rest, "\n"); got != test.want {
			t.Errorf("%s: got %q in full, want %q", test.lines, got, test.want)
		}
	}
}

func TestRulesetSaysWhichMarksMayBeMissing(t *testing.T) {
	for lines, want := range map[string]string{
		"white r1c1 r1c2":                                 "dot",
		"white r1c1 r1c2; negative black":                 "white dot",
		"black r1c1 r1c2; nonconsecutive":                 "black dot",
		"black r1c1 r1c2; nonconsecutive; negative black": "",
		"v r1c1 r1c2":                                     "X or V",
		"v r1c1 r1c2; negative xv":                        "",
	} {
		_, ruleset := seen(t, strings.Split(lines, "; "))
		_, rest, _ := strings.Cut(ruleset, "Not every possible ")
		if got := strings.TrimSuffix(rest, " need be shown."); got != want {
			t.Errorf("%s: got %q, want %q", lines, got, want)
		}
	}
}
