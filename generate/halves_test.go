package generate

import (
	"slices"
	"testing"

	"satgrid/format"
	"satgrid/puzzle"
)

func TestHalvesDropTheSameCluesAsAPass(t *testing.T) {
	for _, recipe := range []Recipe{
		{Shape: puzzle.Sudoku(4), Level: Easy},
		{Shape: puzzle.Sudoku(12), Level: Easy, Symmetry: Rotate},
		{Shape: puzzle.Latin(7), Level: Medium},
		{Shape: puzzle.Sudoku(8), Level: Medium, With: []string{"thermo", "sandwich"}},
		{Shape: puzzle.Magic(5), Level: Easy},
		{Shape: puzzle.Sudoku(6), Level: Easy, Rules: []format.Rule{
			{Text: "void r2c2"}, {Text: "renban r4c1 r4c2 r4c3"}, {Text: "require r1c1 * r1c2 > r3c3 + r5c5"},
		}},
	} {
		for number := range 3 {
			d := &draft{Recipe: recipe, ctx: t.Context(), random: recipe.source(number)}
			if fits, err := d.drawRules(); !fits || err != nil {
				t.Fatal(recipe, fits, err)
			}
			byHalves := make([]puzzle.Set, len(d.solution))
			for cell, v := range d.solution {
				byHalves[cell] = puzzle.SetOf(v)
			}
			byPass := slices.Clone(byHalves)
			order := d.randomOrbits()[2*number:] // the others keep their clues
			thinner := thinner{ctx: t.Context(), rules: d.rules, bound: d.firstBound()}
			if !thinner.canHalve() {
				t.Fatalf("%+v is not thinned by halves", recipe)
			}
			if err := thinner.thinByHalves(byHalves, order); err != nil {
				t.Fatal(err)
			}
			if _, err := thinner.pass(byPass, order); err != nil {
				t.Fatal(err)
			}
			if !slices.Equal(byHalves, byPass) {
				t.Errorf("%+v, number %d: halves leave\n%v\nand a pass\n%v", recipe, number, byHalves, byPass)
			}
		}
	}
}
