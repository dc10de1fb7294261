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
	{"disjoint", wordAloneWithBoxes, disjointGroups, []key{{"disjointgroups", readFlag}}, Look{}},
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
}

// A Look says how a variant is drawn. The zero Look names it under the grid.
type Look struct {
	Figure Figure
	Colour string // in CSS notation
}

// A Figure is something that setters draw.
type Figure int

// Figures are drawn in this order, so that each lies over those before it.
const (
	Named    Figure = iota // no drawing: the rule's name under the grid
	Area                   // shaded cells, or a cage if they are few
	Copies                 // Head and Cells shaded alike
	Inward                 // chevrons that point into each cell
	Outward                // chevrons that point out of each cell
	Disc                   // a disc in each cell
	Square                 // a square in each cell
	Thermo                 // a thick line from a bulb
	Path                   // a line through the cells
	Diagonal               // a thin line from corner to corner
	Arrow                  // a ring round Head, and an arrow through Cells
	Regions                // thick borders in place of the boxes'
	Cage                   // a dashed outline with Number in its corner
	Outside                // Number beside the grid, pointing along the cells
	Dot                    // a dot between two cells
	Letter                 // Word between two cells
)
