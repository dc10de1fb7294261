package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/puzzle"
)

// A Look says how a variant is drawn. The zero Look names it under the grid.
type Look struct {
	Figure Figure
	Colour string // in CSS notation
}

// A Figure is something that setters draw.
type Figure int

// Figures are drawn in this order, so that each lies over those before it.
const (
	Named       Figure = iota // no drawing: the rule's name under the grid
	Area                      // shaded cells, or a cage if they are few
	Windows                   // each of Regions shaded
	Tint                      // each cell tinted, with a hint of what it indexes
	Copies                    // Head and Cells shaded alike
	Inward                    // chevrons that point into each cell
	Outward                   // chevrons that point out of each cell
	Disc                      // a disc in each cell
	Square                    // a square in each cell
	Ring                      // a ring in each cell
	Thermo                    // a thick line from a bulb
	Path                      // a line through the cells
	RingEnds                  // a line with a ring at each end
	DiamondEnds               // a line with a diamond at each end
	Diagonal                  // a thin line from corner to corner
	Arrow                     // a ring round Head, and an arrow through Cells
	Regions                   // thick borders in place of the boxes'
	Cage                      // a dashed outline with Number in its corner
	Groups                    // an outline round each of Groups, marked alike
	Options                   // Values in each cell
	Sight                     // Number beside the grid, looking along a row or a column
	Outside                   // Number beside the grid, pointing along the cells
	Dot                       // a dot between two cells
	Sign                      // an inequality sign between each cell and the next
	Quad                      // Values in a circle on a corner
	Letter                    // Word between two cells
)

// A wording explains a variant to someone who sees its figure for the first time.
type wording struct {
	says  string // a sentence, with the blanks that Says fills in
	mark  string // tells the variant from others that have its figure
	usual string // {n}, for a line that has no number
}

var wordings = map[string]wording{
	"jigsaw":           {says: "The regions with heavy borders take the place of boxes."},
	"diagonal down":    {says: "No number repeats on the diagonal from the top left."},
	"diagonal up":      {says: "No number repeats on the diagonal from the bottom left."},
	"antiknight":       {says: "Cells a chess knight's move apart hold different numbers."},
	"antiking":         {says: "Cells that touch, even at a corner, hold different numbers."},
	"disjoint":         {says: "Cells at the same place in their {box} boxes hold different numbers."},
	"distinct":         {says: "No number repeats in an outlined grey area, or in a dashed cage without a total."},
	"cage":             {says: "The numbers in a dashed cage add up to the total in its corner, and do not repeat."},
	"sum":              {says: "A cage marked Σ, or a diagonal with an arrow outside, adds up to the total shown. Numbers may repeat."},
	"arrow":            {says: "The numbers along an arrow add up to the number in its circle or oval."},
	"thermo":           {says: "Numbers rise along a thermometer, starting from its bulb."},
	"white":            {says: "Two numbers joined by a white dot differ by {n}.", usual: "1"},
	"black":            {says: "Of two numbers joined by a black dot, one is the other times {n}.", usual: "2"},
	"x":                {says: "Two numbers joined by an X add up to 10."},
	"v":                {says: "Two numbers joined by a V add up to 5."},
	"nonconsecutive":   {says: "Cells that share a side never differ by 1, unless a dot joins them."},
	"negative black":   {says: "Cells that share a side but no dot are never in a black dot's ratio (one double the other, unless dots show otherwise)."},
	"negative xv":      {says: "Cells that share a side but no X or V never add up to 5 or 10."},
	"odd":              {says: "A grey disc holds an odd number."},
	"even":             {says: "A grey square holds an even number."},
	"renban":           {says: "The line holds a run of consecutive numbers, in any order."},
	"whisper":          {says: "Neighbours on the line differ by at least {n}.", usual: "{half up}"},
	"palindrome":       {says: "The line reads the same from both ends."},
	"minimum":          {says: "A cell with arrowheads pointing in is smaller than the neighbours they come from."},
	"maximum":          {says: "A cell with arrowheads pointing out is larger than the neighbours they point at."},
	"clone":            {says: "Shaded shapes with the same letter hold the same numbers in the same places."},
	"sandwich":         {says: "A clue outside is the sum of the numbers between the smallest and the largest in its row or column.", mark: "sand"},
	"xsum":             {says: "A clue outside is the sum of the first X numbers from that side, where X is the first of them.", mark: "xsum"},
	"skyscraper":       {says: "A clue outside counts the numbers, seen from that side, that are larger than all before them.", mark: "sky"},
	"room":             {says: "A clue outside is the number in the X-th cell from that side, where X is the number in the first.", mark: "room"},
	"quad":             {says: "The numbers in a circle on a corner all appear in the four cells around it."},
	"oneof":            {says: "A cell with small numbers at its foot holds one of them."},
	"between":          {says: "The numbers on the line lie strictly between those in the circles at its ends."},
	"lockout":          {says: "The two diamonds differ by at least {n}. Each number on the line between them is below both or above both.", usual: "{half down}"},
	"doublearrow":      {says: "The numbers on the line add up to the same as the two circles at its ends."},
	"zipper":           {says: "Pairs of cells equally far from the line's middle have the same sum. A middle cell holds that sum."},
	"regionsum":        {says: "Heavy borders cut the line into pieces that all have the same sum."},
	"equalsum":         {says: "Cages marked with = and the same letter have the same sum."},
	"sumline":          {says: "The line can be cut into pieces that each add up to {n}."},
	"entropic":         {says: "Any three cells in a row on the line hold a low number (up to {low}), a high one (from {high}) and a middle one."},
	"modular":          {says: "With N as {n}, any N cells in a row on the line leave different remainders when divided by N.", usual: "3"},
	"nabner":           {says: "No two numbers anywhere on the line are equal or differ by 1."},
	"slow":             {says: "Numbers rise or stay level along the thermometer, starting from its bulb.", mark: "≤"},
	"less":             {says: signSays},
	"greater":          {says: signSays},
	"product":          {says: "The numbers in a cage marked × multiply to the total shown, and may repeat.", mark: "×"},
	"index column":     {says: "A marked cell in column C says in which column of its row the number C is.", mark: "↔"},
	"index row":        {says: "A marked cell in row R says in which row of its column the number R is.", mark: "↕"},
	"index box":        {says: "A marked cell at place P of its box, in reading order, says at which place of the box the number P is.", mark: "□"},
	"circles":          {says: "A number in a dashed circle says how many of the dashed circles with that letter hold it."},
	"pattern":          {says: "Read from its round end, the line's digits match the regular expression {pattern}"},
	"windoku":          {says: "No number repeats in a shaded window."},
	"disjoint regions": {says: "Cells at the same place in their regions, in reading order, hold different numbers."},
	"pandiagonal":      {says: "The diagonals that wrap round the edges have the same sum too."},
	"associative":      {says: "Two cells opposite each other about the centre add up to {pair}."},
}

const signSays = "A sign between two cells points at the smaller number."

// Mark returns the few characters, if any, that tell l from other variants with
// its figure.
func (l Line) Mark() string { return wordings[l.Word].mark }

// Says explains lines of one variant, with one pattern if any, in plain words.
func Says(shape puzzle.Shape, lines []Line) string {
	first := lines[0]
	w := wordings[first.Word]
	n := cmp.Or(first.Number, w.usual)
	if slices.ContainsFunc(lines, func(l Line) bool { return cmp.Or(l.Number, w.usual) != n }) {
		n = "the number shown"
		if slices.ContainsFunc(lines, func(l Line) bool { return l.Number == "" }) {
			n += " (or else " + w.usual + ")"
		}
	}
	most := int(shape.MaxValue())
	third, box := (most+1)/3, cmp.Or(shape.Box, puzzle.Sudoku(shape.Size).Box)
	return strings.NewReplacer(
		"{half up}", strconv.Itoa((most+1)/2),
		"{half down}", strconv.Itoa(most/2),
		"{low}", strconv.Itoa(third),
		"{high}", strconv.Itoa(most-third+1),
		"{pair}", strconv.Itoa(most+1),
		"{box}", fmt.Sprintf("%d×%d", box.Rows, box.Cols),
		"{pattern}", first.Pattern,
	).Replace(strings.ReplaceAll(w.says, "{n}", n))
}
