// Package links reads the puzzles of the editors f-puzzles and Sudoku Maker, and
// writes links that SudokuPad can play. docs/links.md describes the formats.
//
// It translates between the editors' JSON and rule lines, and leaves what those
// lines mean to package rules. Nothing is fetched: a link holds its whole
// puzzle, as JSON that is packed with lz-string.
//
//	Import:  link → JSON → Imported
//	Export:  Imported → f-puzzles JSON → SudokuPad link
//
// address.go finds, unpacks and packs links, and import.go tells the two kinds
// of JSON apart. fog.go and extras.go carry what is no rule from one link to the next.
//
// f-puzzles keeps each kind of rule under a key of its own. table.go gives, for
// each variant, its keys and the functions that read, write and draw them. The
// files fpuzzles_*.go hold those functions, and the import and export that call them.
// fpuzzles_doubt.go finds the rules that the drawing does not determine, which the
// ruleset then gives in full.
//
// Sudoku Maker keeps a list of what it calls constraints, each with a numbered
// type. maker_types.go gives the reader of each type, and the other files
// maker_*.go hold those readers. That format is not written.
package links
