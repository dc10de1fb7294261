package links

import (
	"encoding/json"

	"satgrid/internal/rules"
)

// A variant says where f-puzzles keeps the rule lines that start with a word.
type variant struct {
	word string
	// keys is empty if f-puzzles cannot hold the variant. Each key is read, and a
	// line is written to the first that can hold it.
	keys []key
}

// A key is a place in f-puzzles JSON, and how its value stands for rule lines.
type key struct {
	name  string
	read  reader // nil if the key reads back as another variant, which means the same
	write writer
	draw  painter // nil if SudokuPad draws the key unaided
	// legend names the drawing in the link's ruleset, where the variant's sentence
	// cannot because booklets draw it another way.
	legend string
}

// A reader returns the arguments of each rule line that a key's value stands
// for: all that follows the variant's word. It is not called for an empty value.
type reader func(r *reading, raw json.RawMessage) ([]string, error)

// A writer adds a line to the named key, or says why it cannot and adds nothing.
type writer func(w *writing, name string, l rules.Line) error

// A painter adds the drawings of a line that was written.
type painter func(w *writing, l rules.Line)

// gridKey holds the cells, with their regions and pencil marks.
const gridKey = "grid"

// negativePrefix starts the name of a key that is really a string in the list "negative".
const negativePrefix = "negative "

// keysOf returns the keys of the variant that has a word.
func keysOf(word string) []key {
	for _, v := range table {
		if v.word == word {
			return v.keys
		}
	}
	return nil
}

// table has a row for each variant of package rules, in the same order. Import
// writes their lines in this order.
var table = []variant{
	{word: "jigsaw", keys: []key{
		{name: gridKey, read: readJigsaw, write: writeJigsaw},
	}},
	{word: "diagonal down", keys: []key{
		{name: "diagonal-", read: readFlag, write: writeFlag},
	}},
	{word: "diagonal up", keys: []key{
		{name: "diagonal+", read: readFlag, write: writeFlag},
	}},
	{word: "antiknight", keys: []key{
		{name: "antiknight", read: readFlag, write: writeFlag},
	}},
	{word: "antiking", keys: []key{
		{name: "antiking", read: readFlag, write: writeFlag},
	}},
	{word: "disjoint", keys: []key{
		{name: "disjointgroups", read: readDisjointBoxes, write: writeDisjointBoxes},
	}},
	{word: "distinct", keys: []key{
		{name: "extraregion", read: eachItem(readCells), write: writeRegion},
		{name: "killercage", read: eachItem(readBareCage), write: writeCells},
	}},
	{word: "cage", keys: []key{
		{name: "killercage", read: eachItem(readCage), write: writeCage},
	}},
	{word: "sum", keys: []key{
		{name: "littlekillersum", read: eachItem(readLittleKiller), write: writeLittleKiller},
		{name: "killercage", write: writeSumAsCage},
	}},
	{word: "arrow", keys: []key{
		{name: "arrow", read: eachItem(readArrow), write: writeArrow},
	}},
	{word: "thermo", keys: []key{
		{name: "thermometer", read: readLines(1), write: writeLine},
	}},
	{word: "white", keys: []key{
		{name: "difference", read: eachItem(readDot), write: writeDot},
	}},
	{word: "black", keys: []key{
		{name: "ratio", read: eachItem(readDot), write: writeDot},
	}},
	{word: "x", keys: []key{
		{name: "xv", read: readXV("X"), write: writeXV("X")},
	}},
	{word: "v", keys: []key{
		{name: "xv", read: readXV("V"), write: writeXV("V")},
	}},
	{word: "nonconsecutive", keys: []key{
		{name: "nonconsecutive", read: readFlag, write: writeFlag},
	}},
	{word: "negative black", keys: []key{
		{name: "negative ratio", read: readFlag, write: writeFlag},
	}},
	{word: "negative xv", keys: []key{
		{name: "negative xv", read: readFlag, write: writeFlag},
	}},
	{word: "odd", keys: []key{
		{name: "odd", read: readMarkedCells, write: writeMarkedCells},
	}},
	{word: "even", keys: []key{
		{name: "even", read: readMarkedCells, write: writeMarkedCells},
	}},
	{word: "renban", keys: []key{
		{name: "renban", read: readLines(1), write: writeLine, draw: stroke("Renban", "#F067F0")},
	}},
	{word: "whisper", keys: []key{
		{
			name: "whispers", read: eachItem(readNumberedLines), write: writeNumberedLine,
			draw: numbered("German Whispers", "#67F067"),
		},
	}},
	{word: "palindrome", keys: []key{
		{name: "palindrome", read: readLines(1), write: writeLine},
	}},
	{word: "minimum", keys: []key{
		{name: "minimum", read: readMarkedCells, write: writeMarkedCells},
	}},
	{word: "maximum", keys: []key{
		{name: "maximum", read: readMarkedCells, write: writeMarkedCells},
	}},
	{word: "clone", keys: []key{
		{name: "clone", read: eachItem(readClone), write: writeClone},
	}},
	{word: "sandwich", keys: []key{
		{name: "sandwichsum", read: eachItem(readSandwich), write: writeSight, legend: "Bare clues"},
	}},
	{word: "xsum", keys: []key{
		{
			name: "xsum", read: eachItem(readSight), write: writeSight,
			draw: framed("X Sum", "◯"), legend: "Circled clues",
		},
	}},
	{word: "skyscraper", keys: []key{
		{
			name: "skyscraper", read: eachItem(readSight), write: writeSight,
			draw: framed("Skyscraper", "▯"), legend: "Boxed clues",
		},
	}},
	{word: "room"},
	{word: "quad", keys: []key{
		{name: "quadruple", read: eachItem(readQuadruple), write: writeQuadruple},
	}},
	{word: "oneof", keys: []key{
		{name: gridKey, write: writeMarks},
	}},
	{word: "between", keys: []key{
		{name: "betweenline", read: readLines(3), write: writeBetween},
	}},
	{word: "lockout", keys: []key{
		{name: "lockout", read: readLines(2), write: writeLockout, draw: diamondEnded("Lockout", "#AABEEF")},
	}},
	{word: "doublearrow", keys: []key{
		{name: "doublearrow", read: readLines(3), write: writeDoubleArrow, draw: ringEnded("Double Arrow", "#C54B8B")},
	}},
	{word: "zipper", keys: []key{
		{name: "zipperline", read: readLines(1), write: writeLine, draw: stroke("Zipper Line", "#CDB1EC")},
	}},
	{word: "regionsum", keys: []key{
		{name: "regionsumline", read: readLines(1), write: writeLine, draw: stroke("Region Sum Line", "#2ECBFF")},
	}},
	{word: "equalsum"},
	{word: "sumline"},
	{word: "entropic", keys: []key{
		{name: "entropicline", read: readLines(1), write: writeLine, draw: stroke("Entropic Line", "#FFCCAA")},
	}},
	{word: "modular", keys: []key{
		{name: "modularline", read: readLines(1), write: writeModular, draw: stroke("Modular Line", "#33BBBB")},
	}},
	{word: "nabner", keys: []key{
		{name: "nabner", read: readLines(1), write: writeLine, draw: stroke("Nabner", "#C9C883")},
	}},
	{word: "slow", keys: []key{
		{name: "slowthermometer", read: readLines(1), write: writeLine, draw: bulbed("Slow Thermometer", "#6495ED")},
	}},
	{word: "less", keys: []key{
		{name: "thermometer", write: writeLine},
	}},
	{word: "greater", keys: []key{
		{name: "thermometer", write: writeLineBackward},
	}},
	{word: "product"},
	{word: "index column", keys: []key{
		{
			name: "columnindexer", read: eachItem(readCells), write: writeCells,
			draw: outlined("Column Indexer", "#C77C7C"),
		},
	}},
	{word: "index row", keys: []key{
		{name: "rowindexer", read: eachItem(readCells), write: writeCells, draw: outlined("Row Indexer", "#7CC77C")},
	}},
	{word: "index box", keys: []key{
		{name: "boxindexer", read: eachItem(readCells), write: writeCells, draw: outlined("Box Indexer", "#7C7CC7")},
	}},
	{word: "circles"},
	{word: "pattern"},
	{word: "windoku", keys: []key{
		{name: "extraregion", write: writeWindows},
	}},
	{word: "disjoint regions", keys: []key{
		{name: "disjointgroups", read: readDisjointRegions, write: writeFlag},
	}},
	{word: "pandiagonal"},
	{word: "associative"},
	{word: "samevalues"},
	{word: "require"},
	{word: "void"},
	{word: "grids"},
}
