package rules

import "satgrid/internal/geometry"

// An entry is everything that is known of one variant.
type entry struct {
	word   string // what its lines start with: one word or two, in lower case
	syntax syntax // what follows the word
	rule   builder
	look   Look
	mark   string // tells it from other variants that have its figure
	usual  string // the {n} in says, for a line that has no number
	// says explains it to a player, with the blanks that Says fills in. Booklets
	// and links both use it, so it must be true of SudokuPad's drawing too.
	says string
	// aliases are other names for it, as bare letters. A line that uses one is refused with a hint.
	aliases []string
}

const (
	signSays = "A sign between two cells points at the smaller number."
	// MarksSentence explains cells that list their candidates.
	MarksSentence = "A cell that lists small numbers holds one of them."
)

// table lists the variants.
var table = []entry{
	{
		word: "jigsaw", syntax: regionRows, rule: regionsDiffer, look: Look{Figure: Regions},
		says: "The regions with heavy borders take the place of boxes.",
	},
	{
		word: "diagonal down", syntax: diagonal(downward), rule: allDiffer, look: Look{Diagonal, "#34a5d8"},
		says:    "No number repeats on the diagonal from the top left.",
		aliases: []string{"diagonal"},
	},
	{
		word: "diagonal up", syntax: diagonal(upward), rule: allDiffer, look: Look{Diagonal, "#34a5d8"},
		says:    "No number repeats on the diagonal from the bottom left.",
		aliases: []string{"diagonal"},
	},
	{
		word: "antiknight", syntax: wordAlone, rule: differAcross(geometry.KnightMoves),
		says: "Cells a chess knight's move apart hold different numbers.",
	},
	{
		word: "antiking", syntax: wordAlone, rule: differAcross(geometry.KingMoves),
		says: "Cells that touch, even at a corner, hold different numbers.",
	},
	{
		word: "disjoint", syntax: wordAloneWithBoxes, rule: disjointBoxes,
		says:    "Cells at the same place in their {box} boxes hold different numbers.",
		aliases: []string{"disjointgroups"},
	},
	{
		word: "distinct", syntax: cellSet, rule: allDiffer, look: Look{Area, "#7d8ba1"},
		says:    "No number repeats in a grey area with as many cells as a row, or in a black dashed cage without a label.",
		aliases: []string{"extraregion", "killercage"},
	},
	{
		word: "cage", syntax: withTotal(cellSet), rule: cage, look: Look{Cage, "#222"},
		says:    "The numbers in a dashed cage add up to the total in its corner, and do not repeat.",
		aliases: []string{"killercage"},
	},
	{
		word: "sum", syntax: withTotal(cellList), rule: sum, look: Look{Outside, "#222"},
		says:    "A diagonal with an arrow outside, or any cage marked Σ, adds up to the total shown. Numbers may repeat.",
		aliases: []string{"littlekillersum"},
	},
	{
		word: "arrow", syntax: circleAndCells, rule: arrow, look: Look{Arrow, "#8a8a8a"},
		says: "The numbers along an arrow add up to the number in its circle or oval.",
	},
	{
		word: "thermo", syntax: cellPath, rule: alongPath(less), look: Look{Thermo, "#cfcfcf"},
		says:    "Numbers rise along a grey thermometer, starting from its bulb.",
		aliases: []string{"thermometer"},
	},
	{
		word: "white", syntax: withOption(cellPair), rule: white, look: Look{Dot, "#fff"}, usual: "1",
		says:    "Two numbers joined by a white dot differ by {n}.",
		aliases: []string{"difference"},
	},
	{
		word: "black", syntax: withOption(cellPair), rule: black, look: Look{Dot, "#000"}, usual: "2",
		says:    "Of two numbers joined by a black dot, one is {n} times the other.",
		aliases: []string{"ratio"},
	},
	{
		word: "x", syntax: cellPair, rule: alongPath(addUpTo(10)), look: Look{Letter, "#000"},
		says:    "Two numbers joined by an X add up to 10.",
		aliases: []string{"xv"},
	},
	{
		word: "v", syntax: cellPair, rule: alongPath(addUpTo(5)), look: Look{Letter, "#000"},
		says:    "Two numbers joined by a V add up to 5.",
		aliases: []string{"xv"},
	},
	{
		word: "nonconsecutive", syntax: wordAlone, rule: nonconsecutive,
		says: "Cells that share a side never differ by 1, unless a dot joins them.",
	},
	{
		word: "negative black", syntax: wordAlone, rule: negativeBlack,
		says:    "Cells that share a side but no dot are never in a black dot's ratio (one double the other, unless dots show otherwise).",
		aliases: []string{"negativeratio"},
	},
	{
		word: "negative xv", syntax: wordAlone, rule: negativeXV,
		says: "Cells that share a side but no X or V never add up to 5 or 10.",
	},
	{
		word: "odd", syntax: cellList, rule: parity(1), look: Look{Disc, "#d2d2d2"},
		says: "A grey disc holds an odd number.",
	},
	{
		word: "even", syntax: cellList, rule: parity(0), look: Look{Square, "#d2d2d2"},
		says: "A grey square holds an even number.",
	},
	{
		word: "renban", syntax: cellPath, rule: renban, look: Look{Path, "#eeb4f0"},
		says: "A pink line holds a run of consecutive numbers, in any order.",
	},
	{
		word: "whisper", syntax: withOption(cellPath), rule: whisper, look: Look{Path, "#94e39a"}, usual: "{half up}",
		says:    "Neighbours on a green line differ by at least {n}.",
		aliases: []string{"whispers"},
	},
	{
		word: "palindrome", syntax: cellPath, rule: palindrome, look: Look{Path, "#c4c4c4"},
		says: "A plain grey line reads the same from both ends.",
	},
	{
		word: "minimum", syntax: cellList, rule: extreme(less), look: Look{Inward, "#555"},
		says: "A cell with arrowheads pointing in is smaller than the neighbours they come from.",
	},
	{
		word: "maximum", syntax: cellList, rule: extreme(greater), look: Look{Outward, "#555"},
		says: "A cell with arrowheads pointing out is larger than the neighbours they point at.",
	},
	{
		word: "clone", syntax: twoCopies, rule: clone, look: Look{Copies, "#2a9d8f"},
		says: "Shaded copies of a shape hold the same numbers in the same places. Letters, if any, pair them up.",
	},
	{
		word: "sandwich", syntax: withTotal(cellSet), rule: sandwich, look: Look{Sight, "#222"}, mark: "sand",
		says:    "A clue outside is the sum of the numbers between the smallest and the largest in its row or column.",
		aliases: []string{"sandwichsum"},
	},
	{
		word: "xsum", syntax: withTotal(cellSet), rule: xsum, look: Look{Sight, "#222"}, mark: "xsum",
		says: "A clue outside is the sum of the first X numbers from that side, where X is the first of them.",
	},
	{
		word: "skyscraper", syntax: withTotal(cellSet), rule: skyscraper, look: Look{Sight, "#222"}, mark: "sky",
		says: "A clue outside counts the numbers, seen from that side, that are larger than all before them.",
	},
	{
		word: "room", syntax: withTotal(cellSet), rule: room, look: Look{Sight, "#222"}, mark: "room",
		says: "A clue outside is the number in the X-th cell from that side, where X is the number in the first.",
	},
	{
		word: "quad", syntax: valuesAndCells, rule: quad, look: Look{Quad, "#222"},
		says:    "The numbers in a circle on a corner all appear in the four cells around it.",
		aliases: []string{"quadruple"},
	},
	{
		word: "oneof", syntax: valuesAndCells, rule: oneOf, look: Look{Options, "#555"},
		says: MarksSentence,
	},
	{
		word: "between", syntax: pathWithEnds, rule: between, look: Look{RingEnds, "#9a9a9a"},
		says:    "The numbers on a grey line with a circle at each end lie strictly between those in the circles.",
		aliases: []string{"betweenline"},
	},
	{
		word: "lockout", syntax: withOption(pathWithEnds), rule: lockout, look: Look{DiamondEnds, "#aabeef"}, usual: "{half down}",
		says: "Two joined diamonds differ by at least {n}. Each number on the line between them is below both or above both.",
	},
	{
		word: "doublearrow", syntax: pathWithEnds, rule: doubleArrow, look: Look{RingEnds, "#c54b8b"},
		says: "The numbers on a purple line add up to the same as the two circles at its ends.",
	},
	{
		word: "zipper", syntax: cellPath, rule: zipper, look: Look{Path, "#cdb1ec"},
		says:    "Pairs of cells equally far from the middle of a lavender line have the same sum. A middle cell holds that sum.",
		aliases: []string{"zipperline"},
	},
	{
		word: "regionsum", syntax: cellPath, rule: regionSum, look: Look{Path, "#7fdcff"},
		says:    "Heavy borders cut a plain blue line into pieces that all have the same sum.",
		aliases: []string{"regionsumline"},
	},
	{
		word: "equalsum", syntax: cellGroups, rule: equalSum, look: Look{Groups, "#222"},
		says: "Cages marked with = and the same letter have the same sum.",
	},
	{
		word: "sumline", syntax: withTotal(cellPath), rule: sumLine, look: Look{Path, "#a9c9a4"},
		says: "The line can be cut into pieces that each add up to {n}.",
	},
	{
		word: "entropic", syntax: cellPath, rule: entropic, look: Look{Path, "#ffccaa"},
		says:    "Any three cells in a row on a peach line hold a low number (up to {low}), a high one (from {high}) and a middle one.",
		aliases: []string{"entropicline"},
	},
	{
		word: "modular", syntax: withOption(cellPath), rule: modular, look: Look{Path, "#66cccc"}, usual: "3",
		says:    "With N as {n}, any N cells in a row on a teal line leave different remainders when divided by N.",
		aliases: []string{"modularline"},
	},
	{
		word: "nabner", syntax: cellPath, rule: nabner, look: Look{Path, "#c9c883"},
		says: "No two numbers anywhere on a khaki line are equal or differ by 1.",
	},
	{
		word: "slow", syntax: cellPath, rule: alongPath(notAbove), look: Look{Thermo, "#bcd9f5"}, mark: "≤",
		says:    "Numbers rise or stay level along a blue thermometer, starting from its bulb.",
		aliases: []string{"slowthermometer"},
	},
	{
		word: "less", syntax: cellPath, rule: alongPath(less), look: Look{Sign, "#222"},
		says: signSays,
	},
	{
		word: "greater", syntax: cellPath, rule: alongPath(greater), look: Look{Sign, "#222"},
		says: signSays,
	},
	{
		word: "product", syntax: withTotal(cellList), rule: product, look: Look{Cage, "#222"}, mark: "×",
		says: "The numbers in a cage marked × multiply to the total shown, and may repeat.",
	},
	{
		word: "index column", syntax: cellList, rule: indexing((*board).rows), look: Look{Tint, "#c77c7c"}, mark: "↔",
		says:    "A cell marked red in column C says in which column of its row the number C is.",
		aliases: []string{"columnindexer"},
	},
	{
		word: "index row", syntax: cellList, rule: indexing((*board).columns), look: Look{Tint, "#7cc77c"}, mark: "↕",
		says:    "A cell marked green in row R says in which row of its column the number R is.",
		aliases: []string{"rowindexer"},
	},
	{
		word: "index box", syntax: cellList, rule: indexing((*board).regions), look: Look{Tint, "#7c7cc7"}, mark: "□",
		says:    "A cell marked blue at place P of its box or region, in reading order, says at which place there the number P is.",
		aliases: []string{"boxindexer"},
	},
	{
		word: "circles", syntax: cellSet, rule: circles, look: Look{Ring, "#555"},
		says: "A number in a dashed circle says how many of the dashed circles with that letter hold it.",
	},
	{
		word: "pattern", syntax: patternAndCells, rule: pattern, look: Look{Path, "#f2d27a"},
		says: "Read from its round end, the line's digits match the regular expression {pattern}",
	},
	{
		word: "windoku", syntax: windows, rule: regionsDiffer, look: Look{Windows, "#7d8ba1"},
		says: "No number repeats in a shaded window.",
	},
	{
		word: "disjoint regions", syntax: wordAlone, rule: disjointRegions,
		says:    "Cells at the same place in their regions, in reading order, hold different numbers.",
		aliases: []string{"disjointgroups"},
	},
	{
		word: "pandiagonal", syntax: wordAloneOnMagic, rule: pandiagonal,
		says: "The diagonals that wrap round the edges have the same sum too.",
	},
	{
		word: "associative", syntax: wordAloneOnMagic, rule: associative,
		says: "Two cells opposite each other about the centre add up to {pair}.",
	},
}

// Words returns the word of each variant.
func Words() []string {
	words := make([]string, len(table))
	for i, e := range table {
		words[i] = e.word
	}
	return words
}
