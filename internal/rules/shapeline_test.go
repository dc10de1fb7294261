package rules_test

import (
	"testing"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

var shapeLines = map[string]rules.ShapeLine{
	"kind latin":    {Word: rules.KindWord, Kind: puzzle.KindLatin},
	"Kind:\tMAGIC":  {Word: rules.KindWord, Kind: puzzle.KindMagic},
	"kind hexagon":  {Word: rules.KindWord, Kind: "hexagon"},
	"box 2x3":       {Word: rules.BoxWord, Box: puzzle.Box{Rows: 2, Cols: 3}},
	"box 2 x 3":     {Word: rules.BoxWord, Box: puzzle.Box{Rows: 2, Cols: 3}},
	"BOX: 3X1000":   {Word: rules.BoxWord, Box: puzzle.Box{Rows: 3, Cols: 1000}},
	"size 4x6":      {Word: rules.SizeWord, Rows: 4, Cols: 6},
	"Size: 4 × 6":   {Word: rules.SizeWord, Rows: 4, Cols: 6},
	"digits 0-8":    {Word: rules.DigitsWord, Digits: puzzle.Digits{First: 0, Count: 9}},
	"digits -1 - 1": {Word: rules.DigitsWord, Digits: puzzle.Digits{First: -1, Count: 3}},
}

func TestParseShapeLine(t *testing.T) {
	for text, want := range shapeLines {
		if got, ok := rules.ParseShapeLine(text); !ok || got != want {
			t.Errorf("%q gives %+v, %v; want %+v", text, got, ok, want)
		}
		// Only a reader can tell a line above a grid from a title.
		if _, likeness := rules.Recognise(text); (likeness == rules.Whole) == want.GoesAbove() {
			t.Errorf("%q has the likeness %v", text, likeness)
		}
	}
	for _, text := range []string{"", "kind", "kindlatin", "kind of hard", "box 2", "box -2x3", "box 2x3x4", "size 9"} {
		if _, ok := rules.ParseShapeLine(text); ok {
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
		plain := line.String()
		if again, ok := rules.ParseShapeLine(plain); !ok || again != line {
			t.Errorf("%q gives %+v, but %q gives %+v", text, line, plain, again)
		}
	})
}
