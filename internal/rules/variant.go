package rules

import (
	"strings"

	"satgrid/puzzle"
)

// A variant is one kind of rule, and one entry of the table.
type variant struct {
	word    string  // what its lines start with: one word or two, in lower case
	syntax  syntax  // what follows the word
	meaning meaning // what its lines demand of a solution

	// dependsOnPlace says that the meaning looks at the board round the line's cells, so
	// that "everywhere" cannot copy it from place to place.
	dependsOnPlace bool
	// shapesBoard says that Board applies its lines.
	shapesBoard bool
	// isEveryday says that the word is common in titles and headings. A line is
	// taken for it only if it names cells.
	isEveryday bool

	look Look
	mark string // a sign that tells it from other variants that have its figure

	// says explains it to a player, with the blanks that Says fills in. It is
	// also shown beside SudokuPad's drawing, so it must be true of that too.
	says string
	// usual fills the blank {n} in says, for a line that leaves out its number.
	usual string

	// aliases are names that setters' tools have for it, as bare letters. They
	// are not read: a line that starts with one is refused with a hint.
	aliases []string
}

// A meaning returns the constraints of a line; Apply gives the rule its name. If
// the line has no meaning on this board, it calls the board's refuse method.
type meaning func(b *board, l Line) puzzle.Rule

// Words returns the word of each variant, in the order of the table.
func Words() []string {
	words := make([]string, len(table))
	for i := range table {
		words[i] = table[i].word
	}
	return words
}

// lookUp returns the variant that the words of a line start with, and the words
// after its own. The variant is nil if there is none.
func lookUp(words []string) (v *variant, args []string) {
	// Two words are tried before one, since "disjoint regions" is not "disjoint".
	for n := min(len(words), 2); n > 0; n-- {
		word := strings.Join(words[:n], " ")
		for i := range table {
			if table[i].word == word {
				return &table[i], words[n:]
			}
		}
	}
	return nil, nil
}

// lowerWords returns the words of a line, in lower case.
func lowerWords(line string) []string {
	return strings.Fields(strings.ToLower(line))
}
