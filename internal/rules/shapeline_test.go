package rules_test

import (
	"fmt"
	"testing"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

var shapeLines = map[string]rules.ShapeLine{
	"kind latin":   {Kind: puzzle.KindLatin},
	"Kind:\tMAGIC": {Kind: puzzle.KindMagic},
	"kind hexagon": {Kind: "hexagon"},
	"box 2x3":      {Box: puzzle.Box{Rows: 2, Cols: 3}},
	"box 2 x 3":    {Box: puzzle.Box{Rows: 2, Cols: 3}},
	"BOX: 3X1000":  {Box: puzzle.Box{Rows: 3, Cols: 1000}},
}

func TestParseShapeLine(t *testing.T) {
	for text, want := range shapeLines {
		if got, ok := rules.ParseShapeLine(text); !ok || got != want {
			t.Errorf("%q gives %+v, %v; want %+v", text, got, ok, want)
		}
		if _, likeness := rules.Recognise(text); likeness != rules.Whole {
			t.Errorf("%q is not recognised", text)
		}
	}
	for _, text := range []string{"", "kind", "kindlatin", "kind of hard", "box 2", "box -2x3", "box 2x3x4"} {
		if rules.IsShapeLine(text) {
			t.Errorf("%q is taken for a shape line", text)
		}
	}
}

func TestTitlesAreNoShapeLines(t *testing.T) {
	for _, text := range []string{"Kind 2", "Kind of hard"} {
		if _, likeness := rules.Recognise(text); likeness != rules.Unlike {
			t.Errorf("Recognise(%q) = %v", text, likeness)
		}
	}
}

func FuzzParseShapeLine(f *testing.F) {
	for text := range shapeLines {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line, ok := rules.ParseShapeLine(text)
		if !ok {
			return
		}
		plain := fmt.Sprintf("box %dx%d", line.Box.Rows, line.Box.Cols)
		if line.Kind != "" {
			plain = "kind " + string(line.Kind)
		}
		if again, ok := rules.ParseShapeLine(plain); !ok || again != line {
			t.Errorf("%q gives %+v, but %q gives %+v", text, line, plain, again)
		}
	})
}
