package links

// A variant says where f-puzzles keeps the lines that start with a word.
type variant struct {
	word string
	keys []key
}

// table lists the variants, in the order in which Import writes their lines.
var table = []variant{
	{word: "jigsaw", keys: []key{{gridKey, asRegions}}},
	{word: "diagonal down", keys: []key{{"diagonal-", asFlag}}},
	{word: "diagonal up", keys: []key{{"diagonal+", asFlag}}},
	{word: "antiknight", keys: []key{{"antiknight", asFlag}}},
	{word: "antiking", keys: []key{{"antiking", asFlag}}},
	{word: "disjoint", keys: []key{{"disjointgroups", asDisjointBoxes}}},
	{word: "distinct", keys: []key{{"extraregion", asRegion}, {"killercage", asBareCage}}},
	{word: "cage", keys: []key{{"killercage", asCage}}},
	{word: "sum", keys: []key{{"littlekillersum", asLittleKiller}, {"killercage", sumAsCage}}},
	{word: "arrow", keys: []key{{"arrow", asArrow}}},
	{word: "thermo", keys: []key{{"thermometer", asLine}}},
	{word: "white", keys: []key{{"difference", asDot}}},
	{word: "black", keys: []key{{"ratio", asDot}}},
	{word: "x", keys: []key{{"xv", asLetter("X")}}},
	{word: "v", keys: []key{{"xv", asLetter("V")}}},
	{word: "nonconsecutive", keys: []key{{"nonconsecutive", asFlag}}},
	{word: "negative black", keys: []key{{"negative ratio", asFlag}}},
	{word: "negative xv", keys: []key{{"negative xv", asFlag}}},
	{word: "odd", keys: []key{{"odd", asMarkedCells}}},
	{word: "even", keys: []key{{"even", asMarkedCells}}},
	{word: "renban", keys: []key{{"renban", asLine.drawn(stroke("Renban", "#F067F0"))}}},
	{word: "whisper", keys: []key{{"whispers", asWhisper}}},
	{word: "palindrome", keys: []key{{"palindrome", asLine}}},
	{word: "minimum", keys: []key{{"minimum", asMarkedCells}}},
	{word: "maximum", keys: []key{{"maximum", asMarkedCells}}},
	{word: "clone", keys: []key{{"clone", asClone}}},
	{word: "sandwich", keys: []key{{"sandwichsum", asSight("Bare clues")}}},
	{word: "xsum", keys: []key{{"xsum", asSight("Circled clues").drawn(framed("X Sum", "◯"))}}},
	{word: "skyscraper", keys: []key{{"skyscraper", asSight("Boxed clues").drawn(framed("Skyscraper", "▯"))}}},
	{word: "room"},
	{word: "quad", keys: []key{{"quadruple", asQuadruple}}},
	{word: "oneof", keys: []key{{gridKey, asMarks}}},
	{word: "between", keys: []key{{"betweenline", asLongLine}}},
	{word: "lockout", keys: []key{{"lockout", asLockout}}},
	{word: "doublearrow", keys: []key{{"doublearrow", asDoubleArrow}}},
	{word: "zipper", keys: []key{{"zipperline", asLine.drawn(stroke("Zipper Line", "#CDB1EC"))}}},
	{word: "regionsum", keys: []key{{"regionsumline", asLine.drawn(stroke("Region Sum Line", "#2ECBFF"))}}},
	{word: "equalsum"},
	{word: "sumline"},
	{word: "entropic", keys: []key{{"entropicline", asLine.drawn(stroke("Entropic Line", "#FFCCAA"))}}},
	{word: "modular", keys: []key{{"modularline", asModular}}},
	{word: "nabner", keys: []key{{"nabner", asLine.drawn(stroke("Nabner", "#C9C883"))}}},
	{word: "slow", keys: []key{{"slowthermometer", asLine.drawn(bulbed("Slow Thermometer", "#6495ED"))}}},
	{word: "less", keys: []key{{"thermometer", asLineForward}}},
	{word: "greater", keys: []key{{"thermometer", asLineBackward}}},
	{word: "product"},
	{word: "index column", keys: []key{{"columnindexer", asCells.drawn(outlined("Column Indexer", "#C77C7C"))}}},
	{word: "index row", keys: []key{{"rowindexer", asCells.drawn(outlined("Row Indexer", "#7CC77C"))}}},
	{word: "index box", keys: []key{{"boxindexer", asCells.drawn(outlined("Box Indexer", "#7C7CC7"))}}},
	{word: "circles"},
	{word: "pattern"},
	{word: "windoku", keys: []key{{"extraregion", windowsAsRegions}}},
	{word: "disjoint regions", keys: []key{{"disjointgroups", asDisjointRegions}}},
	{word: "pandiagonal"},
	{word: "associative"},
}

func keysOf(word string) []key {
	for _, v := range table {
		if v.word == word {
			return v.keys
		}
	}
	return nil
}
