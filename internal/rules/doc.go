// Package rules turns the rules of variant Sudoku, written one a line, into
// the rules of package puzzle. docs/variants.md describes the lines.
//
// # From a line of text to a puzzle.Rule
//
// Each variant is one entry of the table in table.go. The entry names the word
// that its lines start with, the syntax of the rest of the line, and a function
// that gives the line's meaning. Take the line "cage 6 r1c1-r1c3".
//
//  1. [Parse] splits it into words, and finds the entry for "cage" (grammar.go).
//  2. The range is spelt out as r1c1 r1c2 r1c3 (arguments.go).
//  3. The entry's syntax (syntax.go), a number and then a set of cells, reads
//     those arguments into a [Line]. The Line also gets a name for messages,
//     "cage 6 at r1c1" (line.go). Pictures and links need no more than this.
//  4. [Apply] (apply.go) puts all of a puzzle's Lines on a board (board.go),
//     because the meaning of some depends on others: a dot lifts
//     "nonconsecutive" between its two cells.
//  5. The entry's meaning turns the Line into one puzzle.Rule. For a cage that
//     has two constraints, a Sum and a Distinct.
//
// The meanings are filed by the kind of constraint that they mainly make:
//
//	Distinct    distinct.go
//	Pairs       pairs.go, indexing.go
//	Sum         sums.go
//	Automaton   automata.go, outside.go, pattern.go; machine.go unrolls them
//	Circuit     require.go, for what expression.go reads, and samevalues.go
//
// The words "not", "and", "or" and "everywhere" make a Line of other Lines. Their
// meanings (logic.go, everywhere.go) work on the rules that those mean, and so on
// any variant. A meaning may therefore rely on the board's basic rules, but on no
// other line being true.
//
// The lines "void" and "grids" change the board before the others are read (holes.go).
//
// The lines "size", "digits", "kind" and "box" are no variants: they decide the shape
// that the other lines are parsed for. [ParseShapeLine] reads them.
//
// # Showing a rule
//
// A Line's [Look] says how it is drawn, and [Says] explains it in a sentence.
//
// # Telling a rule from other text
//
// Parse is strict. A reader of files first asks [Recognise] whether a line is
// meant as a rule at all, so that a misspelt rule is refused and not taken for
// a title. refusal.go words that refusal.
package rules
