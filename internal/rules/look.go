package rules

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
	Target                    // a solid outline with Number and an operation in its corner, as in a KenKen
	Cage                      // a dashed outline with Number in its corner
	Lists                     // an outline round each of Lists, marked alike
	Options                   // Values in each cell
	Sight                     // Number beside the grid, looking along a row or a column
	Outside                   // Number beside the grid, pointing along the cells
	Dot                       // a dot between two cells
	Sign                      // an inequality sign between each cell and the next
	Quad                      // Values in a circle on a corner
	Letter                    // Word between two cells
)

// Mark returns the few characters, if any, that tell l from other variants with
// its figure.
func (l Line) Mark() string { return l.variant.mark }
