package rules

import "satgrid/puzzle"

// An entry is everything that is known of one variant.
type entry struct {
	word   string // what its lines start with: one word or two, in lower case
	syntax syntax // what follows the word
	rule   func(*board, Line) puzzle.Rule
	keys   []key // where f-puzzles keeps it
	look   Look
}

// table lists the variants, in the order in which Import writes their lines.
var table = []entry{
	{"jigsaw", regionRows, regionsDiffer, []key{{gridKey, readRegions}}, Look{Figure: Regions}},
	{"diagonal down", diagonal(downward), allDiffer, []key{{"diagonal-", readFlag}}, Look{Diagonal, "#34a5d8"}},
	{"diagonal up", diagonal(upward), allDiffer, []key{{"diagonal+", readFlag}}, Look{Diagonal, "#34a5d8"}},
	{"antiknight", wordAlone, differAcross(knightMoves), []key{{"antiknight", readFlag}}, Look{}},
	{"antiking", wordAlone, differAcross(kingMoves), []key{{"antiking", readFlag}}, Look{}},
	{"disjoint", wordAloneWithBoxes, disjointBoxes, []key{{"disjointgroups", readFlag}}, Look{}},
	{"distinct", cellSet, allDiffer, []key{{"extraregion", readCells}, {"killercage", readUnvalued}}, Look{Area, "#7d8ba1"}},
	{"cage", withTotal(cellSet), cage, []key{{"killercage", readValued}}, Look{Cage, "#222"}},
	{"sum", withTotal(cellList), sum, []key{{"littlekillersum", readLittleKillers}}, Look{Outside, "#222"}},
	{"arrow", circleAndCells, arrow, []key{{"arrow", readArrows}}, Look{Arrow, "#8a8a8a"}},
	{"thermo", cellPath, alongPath(less), []key{{"thermometer", readLines}}, Look{Thermo, "#cfcfcf"}},
	{"white", withOption(cellPair), white, []key{{"difference", readDots}}, Look{Dot, "#fff"}},
	{"black", withOption(cellPair), black, []key{{"ratio", readDots}}, Look{Dot, "#000"}},
	{"x", cellPair, alongPath(addUpTo(10)), []key{{"xv", readXV("X")}}, Look{Letter, "#000"}},
	{"v", cellPair, alongPath(addUpTo(5)), []key{{"xv", readXV("V")}}, Look{Letter, "#000"}},
	{"nonconsecutive", wordAlone, nonconsecutive, []key{{"nonconsecutive", readFlag}}, Look{}},
	{"negative black", wordAlone, negativeBlack, []key{{"negative ratio", readFlag}}, Look{}},
	{"negative xv", wordAlone, negativeXV, []key{{"negative xv", readFlag}}, Look{}},
	{"odd", cellList, parity(1), []key{{"odd", readMarkedCells}}, Look{Disc, "#d2d2d2"}},
	{"even", cellList, parity(0), []key{{"even", readMarkedCells}}, Look{Square, "#d2d2d2"}},
	{"renban", cellPath, renban, []key{{"renban", readLines}}, Look{Path, "#eeb4f0"}},
	{"whisper", withOption(cellPath), whisper, []key{{"whispers", readValuedLines}}, Look{Path, "#94e39a"}},
	{"palindrome", cellPath, palindrome, []key{{"palindrome", readLines}}, Look{Path, "#c4c4c4"}},
	{"minimum", cellList, extreme(less), []key{{"minimum", readMarkedCells}}, Look{Inward, "#555"}},
	{"maximum", cellList, extreme(greater), []key{{"maximum", readMarkedCells}}, Look{Outward, "#555"}},
	{"clone", twoCopies, clone, []key{{"clone", readClones}}, Look{Copies, "#2a9d8f"}},
	{"sandwich", withTotal(cellSet), sandwich, nil, Look{Sight, "#222"}},
	{"xsum", withTotal(cellSet), xsum, nil, Look{Sight, "#222"}},
	{"skyscraper", withTotal(cellSet), skyscraper, nil, Look{Sight, "#222"}},
	{"room", withTotal(cellSet), room, nil, Look{Sight, "#222"}},
	{"quad", valuesAndCells, quad, nil, Look{Quad, "#222"}},
	{"oneof", valuesAndCells, oneOf, nil, Look{Options, "#555"}},
	{"between", pathWithEnds, between, nil, Look{RingEnds, "#9a9a9a"}},
	{"lockout", withOption(pathWithEnds), lockout, nil, Look{DiamondEnds, "#aabeef"}},
	{"doublearrow", pathWithEnds, doubleArrow, nil, Look{RingEnds, "#c54b8b"}},
	{"zipper", cellPath, zipper, nil, Look{Path, "#cdb1ec"}},
	{"regionsum", cellPath, regionSum, nil, Look{Path, "#7fdcff"}},
	{"equalsum", cellGroups, equalSum, nil, Look{Groups, "#222"}},
	{"sumline", withTotal(cellPath), sumLine, nil, Look{Path, "#a9c9a4"}},
	{"entropic", cellPath, entropic, nil, Look{Path, "#ffccaa"}},
	{"modular", withOption(cellPath), modular, nil, Look{Path, "#66cccc"}},
	{"nabner", cellPath, nabner, nil, Look{Path, "#c9c883"}},
	{"slow", cellPath, alongPath(notAbove), nil, Look{Thermo, "#bcd9f5"}},
	{"less", cellPath, alongPath(less), nil, Look{Sign, "#222"}},
	{"greater", cellPath, alongPath(greater), nil, Look{Sign, "#222"}},
	{"product", withTotal(cellList), product, nil, Look{Cage, "#222"}},
	{"index column", cellList, indexing((*board).rows), nil, Look{Tint, "#c77c7c"}},
	{"index row", cellList, indexing((*board).columns), nil, Look{Tint, "#7cc77c"}},
	{"index box", cellList, indexing((*board).regions), nil, Look{Tint, "#7c7cc7"}},
	{"circles", cellSet, circles, nil, Look{Ring, "#555"}},
	{"pattern", patternAndCells, pattern, nil, Look{Path, "#f2d27a"}},
	{"windoku", windows, regionsDiffer, nil, Look{Windows, "#7d8ba1"}},
	{"disjoint regions", wordAlone, disjointRegions, nil, Look{}},
	{"pandiagonal", wordAloneOnMagic, pandiagonal, nil, Look{}},
	{"associative", wordAloneOnMagic, associative, nil, Look{}},
}
