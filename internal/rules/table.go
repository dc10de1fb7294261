package rules

import "satgrid/internal/geometry"

const (
	signSentence = "A sign between two cells points at the smaller number."
	// MarksSentence explains cells that list their candidates.
	MarksSentence = "A cell that lists small numbers holds one of them."
)

// table lists the variants. docs/variants.md says how to add one.
var table = []variant{
	{
		word: "jigsaw", syntax: regionRows, meaning: regionsDiffer,
		look: Look{Figure: Regions},
		says: "The regions with heavy borders take the place of boxes.",
	},
	{
		word: "diagonal down", syntax: diagonalDown, meaning: allDiffer,
		look:    Look{Figure: Diagonal, Colour: "#34a5d8"},
		says:    "No number repeats on the diagonal from the top left.",
		aliases: []string{"diagonal"},
	},
	{
		word: "diagonal up", syntax: diagonalUp, meaning: allDiffer,
		look:    Look{Figure: Diagonal, Colour: "#34a5d8"},
		says:    "No number repeats on the diagonal from the bottom left.",
		aliases: []string{"diagonal"},
	},
	{
		word: "antiknight", syntax: wordAlone, meaning: differAcross(geometry.KnightMoves),
		says: "Cells a chess knight's move apart hold different numbers.",
	},
	{
		word: "antiking", syntax: wordAlone, meaning: differAcross(geometry.KingMoves),
		says: "Cells that touch, even at a corner, hold different numbers.",
	},
	{
		word: "disjoint", syntax: wordAloneWithBoxes, meaning: disjointBoxes,
		says:    "Cells at the same place in their {box} boxes hold different numbers.",
		aliases: []string{"disjointgroups"},
	},
	{
		word: "distinct", syntax: cellSet, meaning: allDiffer,
		look: Look{Figure: Area, Colour: "#7d8ba1"},
		says: "No number repeats in a grey area with as many cells as a row, or in a black " +
			"dashed cage without a label.",
		aliases: []string{"extraregion", "killercage"},
	},
	{
		word: "cage", syntax: withNumber(cellSet), meaning: cage,
		look:    Look{Figure: Cage, Colour: "#222"},
		says:    "The numbers in a dashed cage add up to the total in its corner, and do not repeat.",
		aliases: []string{"killercage"},
	},
	{
		word: "sum", syntax: withNumber(cellList), meaning: sum,
		look: Look{Figure: Outside, Colour: "#222"},
		says: "A diagonal with an arrow outside, or any cage marked Σ, adds up to the total shown. " +
			"Numbers may repeat.",
		aliases: []string{"littlekillersum"},
	},
	{
		word: "arrow", syntax: circleAndCells, meaning: arrow,
		look: Look{Figure: Arrow, Colour: "#8a8a8a"},
		says: "The numbers along an arrow add up to the number in its circle or oval.",
	},
	{
		word: "thermo", syntax: cellLine, meaning: alongLine(less),
		look:    Look{Figure: Thermo, Colour: "#cfcfcf"},
		says:    "Numbers rise along a grey thermometer, starting from its bulb.",
		aliases: []string{"thermometer"},
	},
	{
		word: "white", syntax: withOptionalNumber(cellPair), meaning: white,
		look:    Look{Figure: Dot, Colour: "#fff"},
		says:    "Two numbers joined by a white dot differ by {n}.",
		usual:   "1",
		aliases: []string{"difference"},
	},
	{
		word: "black", syntax: withOptionalNumber(cellPair), meaning: black,
		look:    Look{Figure: Dot, Colour: "#000"},
		says:    "Of two numbers joined by a black dot, one is {n} times the other.",
		usual:   "2",
		aliases: []string{"ratio"},
	},
	{
		word: "x", syntax: cellPair, meaning: alongLine(addUpTo(10)),
		look:    Look{Figure: Letter, Colour: "#000"},
		says:    "Two numbers joined by an X add up to 10.",
		aliases: []string{"xv"},
	},
	{
		word: "v", syntax: cellPair, meaning: alongLine(addUpTo(5)),
		look:    Look{Figure: Letter, Colour: "#000"},
		says:    "Two numbers joined by a V add up to 5.",
		aliases: []string{"xv"},
	},
	{
		word: "nonconsecutive", syntax: wordAlone, meaning: nonconsecutive,
		says: "Cells that share a side never differ by 1, unless a dot joins them.",
	},
	{
		word: "negative black", syntax: wordAlone, meaning: negativeBlack,
		says: "Cells that share a side but no dot are never in a black dot's ratio (one double " +
			"the other, unless dots show otherwise).",
		aliases: []string{"negativeratio"},
	},
	{
		word: "negative xv", syntax: wordAlone, meaning: negativeXV,
		says: "Cells that share a side but no X or V never add up to 5 or 10.",
	},
	{
		word: "odd", syntax: cellList, meaning: inEachCell(isOdd),
		look: Look{Figure: Disc, Colour: "#d2d2d2"},
		says: "A grey disc holds an odd number.",
	},
	{
		word: "even", syntax: cellList, meaning: inEachCell(isEven),
		look: Look{Figure: Square, Colour: "#d2d2d2"},
		says: "A grey square holds an even number.",
	},
	{
		word: "renban", syntax: cellLine, meaning: renban,
		look: Look{Figure: Path, Colour: "#eeb4f0"},
		says: "A pink line holds a run of consecutive numbers, in any order.",
	},
	{
		word: "whisper", syntax: withOptionalNumber(cellLine), meaning: whisper,
		look:    Look{Figure: Path, Colour: "#94e39a"},
		says:    "Neighbours on a green line differ by at least {n}.",
		usual:   "{half up}",
		aliases: []string{"whispers"},
	},
	{
		word: "palindrome", syntax: cellLine, meaning: palindrome,
		look: Look{Figure: Path, Colour: "#c4c4c4"},
		says: "A plain grey line reads the same from both ends.",
	},
	{
		word: "minimum", syntax: cellList, meaning: againstNeighbours(less), dependsOnPlace: true,
		look: Look{Figure: Inward, Colour: "#555"},
		says: "A cell with arrowheads pointing in is smaller than the neighbours they come from.",
	},
	{
		word: "maximum", syntax: cellList, meaning: againstNeighbours(greater), dependsOnPlace: true,
		look: Look{Figure: Outward, Colour: "#555"},
		says: "A cell with arrowheads pointing out is larger than the neighbours they point at.",
	},
	{
		word: "clone", syntax: twoCopies, meaning: clone,
		look: Look{Figure: Copies, Colour: "#2a9d8f"},
		says: "Shaded copies of a shape hold the same numbers in the same places. Letters, if any, pair them up.",
	},
	{
		word: "sandwich", syntax: withNumber(cellSet), meaning: sandwich,
		look: Look{Figure: Sight, Colour: "#222"}, mark: "sand",
		says: "A clue outside is the sum of the numbers between the smallest and the largest " +
			"in its row or column.",
		aliases: []string{"sandwichsum"},
	},
	{
		word: "xsum", syntax: withNumber(cellSet), meaning: xsum,
		look: Look{Figure: Sight, Colour: "#222"}, mark: "xsum",
		says: "A clue outside is the sum of the first X numbers from that side, where X is the first of them.",
	},
	{
		word: "skyscraper", syntax: withNumber(cellSet), meaning: skyscraper,
		look: Look{Figure: Sight, Colour: "#222"}, mark: "sky",
		says: "A clue outside counts the numbers, seen from that side, that are larger than all before them.",
	},
	{
		word: "room", syntax: withNumber(cellSet), meaning: room,
		look: Look{Figure: Sight, Colour: "#222"}, mark: "room",
		says: "A clue outside is the number in the X-th cell from that side, where X is the number in the first.",
	},
	{
		word: "quad", syntax: valuesAndCells, meaning: quad,
		look:    Look{Figure: Quad, Colour: "#222"},
		says:    "The numbers in a circle on a corner all appear in the four cells around it.",
		aliases: []string{"quadruple"},
	},
	{
		word: "oneof", syntax: valuesAndCells, meaning: oneOf,
		look: Look{Figure: Options, Colour: "#555"},
		says: MarksSentence,
	},
	{
		word: "between", syntax: cellLineWithEnds, meaning: between,
		look:    Look{Figure: RingEnds, Colour: "#9a9a9a"},
		says:    "The numbers on a grey line with a circle at each end lie strictly between those in the circles.",
		aliases: []string{"betweenline"},
	},
	{
		word: "lockout", syntax: withOptionalNumber(cellLineWithEnds), meaning: lockout,
		look: Look{Figure: DiamondEnds, Colour: "#aabeef"},
		says: "Two joined diamonds differ by at least {n}. " +
			"Each number on the line between them is below both or above both.",
		usual: "{half down}",
	},
	{
		word: "doublearrow", syntax: cellLineWithEnds, meaning: doubleArrow,
		look: Look{Figure: RingEnds, Colour: "#c54b8b"},
		says: "The numbers on a purple line add up to the same as the two circles at its ends.",
	},
	{
		word: "zipper", syntax: cellLine, meaning: zipper,
		look: Look{Figure: Path, Colour: "#cdb1ec"},
		says: "Pairs of cells equally far from the middle of a lavender line have the same sum. " +
			"A middle cell holds that sum.",
		aliases: []string{"zipperline"},
	},
	{
		word: "regionsum", syntax: cellLine, meaning: regionSum, dependsOnPlace: true,
		look:    Look{Figure: Path, Colour: "#7fdcff"},
		says:    "Heavy borders cut a plain blue line into pieces that all have the same sum.",
		aliases: []string{"regionsumline"},
	},
	{
		word: "equalsum", syntax: cellLists, meaning: equalSum,
		look: Look{Figure: Lists, Colour: "#222"},
		says: "Cages marked with = and the same letter have the same sum.",
	},
	{
		word: "sumline", syntax: withNumber(cellLine), meaning: sumLine,
		look: Look{Figure: Path, Colour: "#a9c9a4"},
		says: "The line can be cut into pieces that each add up to {n}.",
	},
	{
		word: "entropic", syntax: cellLine, meaning: entropic,
		look: Look{Figure: Path, Colour: "#ffccaa"},
		says: "Any three cells in a row on a peach line hold a low number (up to {low}), a " +
			"high one (from {high}) and a middle one.",
		aliases: []string{"entropicline"},
	},
	{
		word: "modular", syntax: withOptionalNumber(cellLine), meaning: modular,
		look:    Look{Figure: Path, Colour: "#66cccc"},
		says:    "With N as {n}, any N cells in a row on a teal line leave different remainders when divided by N.",
		usual:   "3",
		aliases: []string{"modularline"},
	},
	{
		word: "nabner", syntax: cellLine, meaning: nabner,
		look: Look{Figure: Path, Colour: "#c9c883"},
		says: "No two numbers anywhere on a khaki line are equal or differ by 1.",
	},
	{
		word: "slow", syntax: cellLine, meaning: alongLine(notAbove),
		look: Look{Figure: Thermo, Colour: "#bcd9f5"}, mark: "≤",
		says:    "Numbers rise or stay level along a blue thermometer, starting from its bulb.",
		aliases: []string{"slowthermometer"},
	},
	{
		word: "less", syntax: cellLine, meaning: alongLine(less),
		look: Look{Figure: Sign, Colour: "#222"},
		says: signSentence,
	},
	{
		word: "greater", syntax: cellLine, meaning: alongLine(greater),
		look: Look{Figure: Sign, Colour: "#222"},
		says: signSentence,
	},
	{
		word: "product", syntax: withNumber(cellList), meaning: product,
		look: Look{Figure: Cage, Colour: "#222"}, mark: "×",
		says: "The numbers in a cage marked × multiply to the total shown, and may repeat.",
	},
	{
		word: "index column", syntax: cellList, meaning: indexing((*board).rows), dependsOnPlace: true,
		look: Look{Figure: Tint, Colour: "#c77c7c"}, mark: "↔",
		says:    "A cell marked red in column C says in which column of its row the number C is.",
		aliases: []string{"columnindexer"},
	},
	{
		word: "index row", syntax: cellList, meaning: indexing((*board).columns), dependsOnPlace: true,
		look: Look{Figure: Tint, Colour: "#7cc77c"}, mark: "↕",
		says:    "A cell marked green in row R says in which row of its column the number R is.",
		aliases: []string{"rowindexer"},
	},
	{
		word: "index box", syntax: cellList, meaning: indexing((*board).regions), dependsOnPlace: true,
		look: Look{Figure: Tint, Colour: "#7c7cc7"}, mark: "□",
		says: "A cell marked blue at place P of its box or region, in reading order, says at " +
			"which place there the number P is.",
		aliases: []string{"boxindexer"},
	},
	{
		word: "circles", syntax: cellSet, meaning: circles,
		look: Look{Figure: Ring, Colour: "#555"},
		says: "A number in a dashed circle says how many of the dashed circles with that letter hold it.",
	},
	{
		word: "pattern", syntax: patternAndCells, meaning: pattern,
		look: Look{Figure: Path, Colour: "#f2d27a"},
		says: "Read from its round end, the line's digits match the regular expression {pattern}",
	},
	{
		word: "windoku", syntax: windows, meaning: regionsDiffer,
		look: Look{Figure: Windows, Colour: "#7d8ba1"},
		says: "No number repeats in a shaded window.",
	},
	{
		word: "disjoint regions", syntax: wordAlone, meaning: disjointRegions,
		says:    "Cells at the same place in their regions, in reading order, hold different numbers.",
		aliases: []string{"disjointgroups"},
	},
	{
		word: "pandiagonal", syntax: wordAloneOnMagic, meaning: pandiagonal,
		says: "The diagonals that wrap round the edges have the same sum too.",
	},
	{
		word: "associative", syntax: wordAloneOnMagic, meaning: associative,
		says: "Two cells opposite each other about the centre add up to {pair}.",
	},
	{
		word: "samevalues", syntax: equalLists, meaning: sameValues, isEveryday: true,
		look: Look{Figure: Lists, Colour: "#222"}, mark: "≡",
		says: "Cages marked with ≡ and the same letter hold the same numbers, as often each, in any order.",
	},
	{
		word: "require", syntax: condition, meaning: require, isEveryday: true,
		says: ownRuleSentence,
	},
	{
		word: "void", syntax: cellList, meaning: noConstraint, shapesBoard: true, isEveryday: true,
		says: "The holes in the board stay empty.",
	},
	{
		word: "grids", syntax: cellList, meaning: noConstraint, shapesBoard: true, isEveryday: true,
		says: "Each of the overlapping grids is a Sudoku of its own.",
	},
}
