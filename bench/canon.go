package main

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// canon times canonical forms beside unique, on each collection followed by a disguise of
// each of its puzzles.
func (b *bench) canon() {
	b.printHeader()
	random := seeded()
	for _, c := range b.uniqueCollections() {
		var disguises []puzzle.Grid
		for _, g := range c.puzzles {
			disguises = append(disguises, shuffled(g, random))
		}
		originals := b.write("originals", linesOf(c.puzzles...))
		both := b.write("both", linesOf(slices.Concat(c.puzzles, disguises)...))
		runs := b.race(b.ours(both, "canon"), b.ours(both, "canon", "--keep", "first"), b.ours(both, "unique"))
		forms, firsts, unique := runs[0], runs[1], runs[2]

		ofOriginals := b.once(b.ours(originals, "canon")).output
		b.expect(forms, ofOriginals+ofOriginals)
		b.expect(firsts, firstOfEachForm(c.puzzles, strings.Fields(ofOriginals)))
		beside := peer{name: "our `unique`", seconds: unique.Seconds}
		printRow(fmt.Sprintf("`canon`, %s and their disguises", c.name), forms, beside)
		printRow("`canon --keep first`, the same", firsts, beside)
	}
}

// firstOfEachForm returns the lines of the puzzles whose forms are new.
func firstOfEachForm(puzzles []puzzle.Grid, forms []string) string {
	var firsts []puzzle.Grid
	seen := map[string]bool{}
	for i, form := range forms {
		if !seen[form] {
			firsts = append(firsts, puzzles[i])
		}
		seen[form] = true
	}
	return linesOf(firsts...)
}
