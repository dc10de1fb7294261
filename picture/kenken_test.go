package picture

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"satgrid/puzzle"
)

func TestWhatIsAKenKen(t *testing.T) {
	latin := puzzle.Latin(4)
	const rows = "sum 10 r1c1-r1c4; sum 10 r2c1-r2c4; product 24 r3c1-r3c4; white 1 r4c1 r4c2; black 2 r4c3 r4c4"
	for _, test := range []struct {
		shape              puzzle.Shape
		rules, class, want string
	}{
		{latin, rows, "white", "path [1−]"},
		{latin, rows, "black", "path [2÷]"},
		{latin, rows, "legend", ""},
		{latin, "sum 3 r1c1", "sum", "path [3]"},
		{latin, rows + "; white r1c1 r2c1", "white", "path [1−] circle"},
		{latin, "sum 3 r1c1; sum 5 r1c3 r2c4", "sum", "path [3] path [5]"},
		{latin, "product 1234567 r1c1 r1c2", "spelled", "[product 1234567 r1c1 r1c2]"},
		{latin, rows + "; cage 3 r1c1 r1c2", "spelled", "[cage 3 r1c1 r1c2]"},
		{four, rows, "product", "path [24×]"},
		{four, rows, "boxes", ""},
		{four, rows, "shaded-boxes", strings.TrimSpace(strings.Repeat("rect ", 8))},
		{four, rows + "; odd r1c1", "boxes", "path"},
		{four, rows + "; odd r1c1", "white", "path rect [1−]"},
		{latin, rows + "; jigsaw AAAB CABB CCDB CDDD", "white", "path rect [1−]"},

		{latin, "white 2 r1c1 r1c2", "white", "circle [2]"},
		{latin, rows + "; nonconsecutive", "white", "circle [1]"},
		{latin, "sum 3 r1c1 r1c2; sum 4 r1c1 r2c1", "sum", "path rect [Σ3] path rect [Σ4]"},
		{four, "sum 3 r1c1 r1c2", "sum", "path rect [Σ3]"},
		{four, "sum 3 r4c4", "sum", "path rect [Σ3]"},
		{free(1, 4), "sum 3 r1c1; product 3 r1c1", "sum", "path rect [Σ3]"},
	} {
		if got := draw(t, on(test.shape, strings.Split(test.rules, "; ")...)).summary(test.class); got != test.want {
			t.Errorf("%s: %s holds %q, want %q", test.rules, test.class, got, test.want)
		}
	}
}

func TestMarksKeepClearOfTargets(t *testing.T) {
	doc := draw(t, on(puzzle.Latin(4), "product 144 r2c1-r2c4", "black r1c1 r2c1", "white r1c2 r2c2"))
	if got := doc.in("black")[0].attr("cx"); got != "55" {
		t.Errorf("the dot over the target is at %s", got)
	}
	if got := doc.in("white")[0].attr("cx"); got != "88" {
		t.Errorf("the other dot is at %s", got)
	}
}

// A player who sees only the heavy borders and the corners finds the puzzle's cages.
func TestKenKenCanBeReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		size := rapid.IntRange(2, 6).Draw(t, "size")
		var lines []string
		want := map[string]string{}
		for _, cells := range randomCages(t, size) {
			signs := map[string]string{"sum": "+", "product": "×"}
			switch len(cells) {
			case 1:
				signs["sum"] = ""
			case 2:
				signs["white"] = "−"
				signs["black"] = "÷"
			}
			word := rapid.SampledFrom(slices.Sorted(maps.Keys(signs))).Draw(t, "word")
			target := strconv.Itoa(rapid.IntRange(1, 999).Draw(t, "target"))
			lines = append(lines, word+" "+target+" "+strings.Trim(fmt.Sprint(cells), "[]"))
			want[cageName(cells)] = target + signs[word]
		}
		if got := readCages(draw(t, on(puzzle.Latin(size), lines...))); !maps.Equal(got, want) {
			t.Fatalf("%q reads as %v", lines, got)
		}
	})
}

// randomCages cuts a square into pieces.
func randomCages(t *rapid.T, size int) [][]puzzle.Cell {
	var cages [][]puzzle.Cell
	cageOf := map[puzzle.Cell]int{}
	for i := range size * size {
		c := puzzle.Latin(size).Cell(i)
		cage, joins := cageOf[moved(c, rapid.SampledFrom([]point{up, left, down}).Draw(t, "side"))]
		if !joins {
			cage = len(cages)
			cages = append(cages, nil)
		}
		cageOf[c] = cage
		cages[cage] = append(cages[cage], c)
	}
	return cages
}

func cageName(cells []puzzle.Cell) string {
	return fmt.Sprint(slices.SortedFunc(slices.Values(cells), inReadingOrder))
}

// readCages returns each text in a picture, by the cells that heavy lines enclose with it.
func readCages(doc element) map[string]string {
	walls := map[point]bool{} // the middle of each side of a cell that has a heavy line
	labels := map[puzzle.Cell]string{}
	var visit func(e element)
	visit = func(e element) {
		if e.XMLName.Local == "text" {
			x, _ := strconv.ParseFloat(e.attr("x"), 64)
			y, _ := strconv.ParseFloat(e.attr("y"), 64)
			labels[puzzle.Cell{Row: int(y-padding) / cellSide, Col: int(x-padding) / cellSide}] += e.Text
		}
		if e.attr("stroke-width") == "3" {
			for _, line := range strings.Split(e.attr("d"), "M")[1:] {
				var from, to point
				_, _ = fmt.Sscanf(line, "%g %gL%g %g", &from.x, &from.y, &to.x, &to.y)
				for far := cellSide / 2.0; far < to.minus(from).length(); far += cellSide {
					walls[from.plus(from.direction(to).times(far))] = true
				}
			}
		}
		for _, child := range e.Children {
			visit(child)
		}
	}
	visit(doc)

	d := drawing{origin: pt(padding, padding)}
	cages := map[string]string{}
	for first, label := range labels {
		cells := []puzzle.Cell{first}
		for i := 0; i < len(cells); i++ {
			for _, step := range sides {
				isOpen := !walls[d.centre(cells[i]).plus(step.times(cellSide/2))]
				if next := moved(cells[i], step); isOpen && !slices.Contains(cells, next) {
					cells = append(cells, next)
				}
			}
		}
		cages[cageName(cells)] += label
	}
	return cages
}

func TestFutoshikiHasSignsInGaps(t *testing.T) {
	two := puzzle.Latin(2)
	doc := draw(t, on(two, "less r1c1 r1c2"))
	cells := doc.in("grid")
	if len(cells) != 4 || cells[0].attr("x") != "38" || cells[1].attr("x") != "108" {
		t.Fatalf("the cells are %v", cells)
	}
	if got, want := doc.in("less")[1].attr("d"), "M101 34L92 40L101 46"; got != want {
		t.Errorf("the sign is %s, want %s", got, want)
	}
	for _, s := range []sketch{
		on(two), on(two, "less r1c1 r2c2"), on(two, "less r1c1 r1c2", "odd r1c1"), on(four, "less r1c1 r1c2"),
	} {
		if got := draw(t, s).summary("grid"); got != "path path" {
			t.Errorf("%q has the grid %q", s.Rules, got)
		}
	}
}
