package picture

import (
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func TestEveryFigureHasADrawing(t *testing.T) {
	for figure := rules.Area; figure <= rules.Letter; figure++ {
		if figures[figure] == nil {
			t.Errorf("figure %d has no drawing", figure)
		}
	}
}

func caseSketches(t *testing.T) (sketches []sketch) {
	for _, c := range testkit.Cases(t, "rules", "variants") {
		shape := puzzle.Sudoku(c.Size)
		if c.Kind == puzzle.KindMagic || c.Kind == puzzle.KindLatin {
			shape = puzzle.Shape{Kind: c.Kind, Size: c.Size}
		}
		sketches = append(sketches, sketch{Title: c.Name, Shape: shape, Rules: c.Rules, Clues: c.Givens, Filled: c.Smallest})
	}
	return sketches
}

func TestEveryWordShows(t *testing.T) {
	for _, s := range caseSketches(t) {
		doc := draw(t, s)
		lines, err := rules.Parse(s.Shape, s.Rules)
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range lines {
			drawn, named := doc.in(strings.ReplaceAll(l.Word, " ", "-")) != nil, strings.Contains(doc.summary("legend"), "["+l.Word)
			if l.Look.Figure == rules.Named && !named || l.Look.Figure != rules.Named && !drawn {
				t.Errorf("%s: %s does not show", s.Title, l.Name)
			}
		}
	}
}

func TestRulesAreToldApart(t *testing.T) {
	for _, test := range []struct{ rules, class, want string }{
		{"sandwich 5 r1c1-r1c4", "sandwich", "[5]"},
		{"sandwich 5 r1c1-r1c4", "legend", "rect [sandwich]"},
		{"sandwich 5 r1c1-r1c4; skyscraper 2 r4c1-r1c1", "skyscraper", "[sky] [2]"},
		{"xsum 5 r1c1-r1c3", "xsum", "path rect [xsum 5]"},
		{"quad 1 2 3 r2c2 r1c1 r1c2 r2c1", "quad", "circle [1 2] [3]"},
		{"quad 1 r1c1 r1c2", "quad", "path rect [quad]"},
		{"oneof 1,3 r1c1", "oneof", "[1 3]"},
		{"between r1c1-r1c3", "between", "path circle circle"},
		{"between r1c1-r1c3", "tag", ""},
		{"between r1c1-r1c3; doublearrow r2c1-r2c3", "tag", "rect [A] rect [B]"},
		{"lockout 2 r1c1-r1c3", "lockout", "path path path"},
		{"renban r1c1 r1c2; sumline 5 r2c1 r2c2", "tag", "rect [A] rect [B5]"},
		{"pattern 1. r1c1 r1c2; pattern 2. r2c1 r2c2", "legend", "rect [pattern (A) 1.] rect [pattern (B) 2.]"},
		{"slow r1c1 r1c2; thermo r2c1 r2c2", "tag", "rect [≤]"},
		{"product 6 r1c1 r1c2", "product", "path rect [6×]"},
		{"equalsum r1c1 r1c2 = r3c3", "equalsum", "path rect [=a] path rect [=a]"},
		{"index row r1c1", "index-row", "rect [↕]"},
		{"circles r1c1; circles r2c2", "circles", "circle [a] circle [b]"},
		{"windoku", "windoku", "rect rect rect rect"},
		{"distinct r1c1-r1c4; even r1c1", "distinct", "path"},

		{"cage 3 r1c1 r1c2; renban r1c1 r2c2; quad 1 r1c1 r1c2 r2c1 r2c2", "spelled", ""},
		{"cage 3 r1c1 r3c3", "spelled", "[cage 3 r1c1 r3c3]"},
		{"cage 3 r1c1 r1c2; cage 1 r1c1", "spelled", "[cage 1 r1c1]"},
		{"sum 4 r1c1 r1c1", "spelled", "[sum 4 r1c1 r1c1]"},
		{"renban r1c1 r1c3", "spelled", "[renban r1c1 r1c3]"},
		{"room 1 r1c2-r1c4", "spelled", "[room 1 r1c2-r1c4]"},
		{"clone r1c1 r1c2 = r3c2 r3c1", "spelled", "[clone r1c1 r1c2 = r3c2 r3c1]"},
	} {
		if got := draw(t, sketch{Shape: four, Rules: strings.Split(test.rules, "; ")}).summary(test.class); got != test.want {
			t.Errorf("%s: %s holds %q, want %q", test.rules, test.class, got, test.want)
		}
	}
}

func TestRulesInOnePlaceDoNotCoincide(t *testing.T) {
	for _, pair := range [][]string{
		{"cage 3 r1c1 r1c2", "distinct r1c1 r1c2"},
		{"sandwich 5 r1c1-r1c4", "xsum 5 r1c1-r1c4"},
		{"white r1c1 r1c2", "black r1c2 r1c1"},
		{"renban r1c1 r1c2", "nabner r1c1 r1c2"},
	} {
		doc := draw(t, sketch{Shape: four, Rules: pair})
		where := func(rule string) string {
			e := doc.in(strings.Fields(rule)[0])[0]
			return e.attr("d") + e.attr("x") + e.attr("cy") + e.attr("stroke-width")
		}
		if where(pair[0]) == where(pair[1]) {
			t.Errorf("%q are both at %s", pair, where(pair[0]))
		}
	}
}

func TestSignsPointAtTheSmaller(t *testing.T) {
	sign := func(word, cells string) string {
		return draw(t, sketch{Shape: four, Rules: []string{word + cells}}).in(word)[1].attr("d")
	}
	const want = "M68 34L59 40L68 46" // <
	if less, greater := sign("less", " r1c1 r1c2"), sign("greater", " r1c2 r1c1"); less != want || greater != want {
		t.Errorf("got %s and %s, want %s", less, greater, want)
	}
}
