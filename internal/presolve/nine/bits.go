package nine

import "math/bits"

// A band is a set of the 27 cells of three rows, as the package's comment shows.
// Its first row alone also serves as a set of columns.
type band uint32

const (
	wholeSegment band = 0o7
	wholeRow     band = 0o777
	wholeBand    band = 0o777_777_777
	firstColumn  band = 0o001_001_001
	lastColumn   band = 0o400_400_400
	firstBox     band = 0o007_007_007
	// segmentStarts has the first cell of each segment.
	segmentStarts band = 0o111_111_111
)

func (cells band) count() int { return bits.OnesCount32(uint32(cells)) }

// firstBit returns the position of the first of the cells.
func (cells band) firstBit() int { return bits.TrailingZeros32(uint32(cells)) }

// first returns the first of the cells. Negation flips every bit above that one.
func (cells band) first() band { return cells & -cells }

// withoutFirst drops the first of the cells, which is the one that subtracting 1 borrows from.
func (cells band) withoutFirst() band { return cells & (cells - 1) }

// oneIfAny returns 1 if there are any cells, and otherwise 0. It takes the sign
// of the negated word, to spare a branch that the processor could not predict.
func oneIfAny(cells band) uint { return uint(-uint64(cells) >> 63) }

// columnsOf returns the columns that have at least one of the cells.
func columnsOf(cells band) band {
	return (cells | cells>>9 | cells>>18) & wholeRow
}

// twiceInColumn returns the columns that have at least two of the cells.
func twiceInColumn(cells band) band {
	second := cells >> 9
	third := cells >> 18
	return (cells&second | (cells|second)&third) & wholeRow
}

// cellsOf returns all the cells of some columns. The product copies them to each row.
func cellsOf(columns band) band { return columns * firstColumn }

// markRows returns the last cell of each row that has one of the cells.
func markRows(cells band) band {
	const otherColumns = wholeBand &^ lastColumn
	// Adding eight ones to a row's first eight bits carries into its ninth,
	// unless they are all zero.
	return ((cells&otherColumns + otherColumns) | cells) & lastColumn
}

// rowsOf returns the whole of each row that has one of the cells.
func rowsOf(cells band) band {
	// The shift moves each mark to the start of its row, and the product copies it along.
	return (markRows(cells) >> 8) * wholeRow
}

// aloneInRow returns the cells that are the only one in their row. Each row must have one.
func aloneInRow(cells band) band {
	// The subtraction is that of withoutFirst, in all three rows at once. A row
	// that still has a cell after it had several.
	return cells &^ rowsOf(cells&(cells-firstColumn))
}

// placeAll returns a value's places once it is in the given cells, which take it
// from the rest of their rows. Two cells in one row leave it no place there.
func placeAll(places, cells band) band {
	rows := rowsOf(cells)
	// aloneInRow needs a cell in every row, so the other rows lend their first.
	return places&^rows | aloneInRow(cells|firstColumn&^rows)&rows
}

// A cellSet is a set of cells of the whole grid. A Board stores such a set as a
// [3]band, which can be indexed. The hot loops load that into a cellSet, because
// the compiler keeps a small struct in registers, but an array in memory. The
// innermost loops spell out the three bands, as even an inlined call can cost an
// instruction.
type cellSet struct{ top, middle, bottom band }

func load(bands *[3]band) cellSet {
	return cellSet{top: bands[0], middle: bands[1], bottom: bands[2]}
}

func (s cellSet) store(bands *[3]band) {
	bands[0] = s.top
	bands[1] = s.middle
	bands[2] = s.bottom
}

func (s cellSet) and(t cellSet) cellSet {
	return cellSet{top: s.top & t.top, middle: s.middle & t.middle, bottom: s.bottom & t.bottom}
}

func (s cellSet) or(t cellSet) cellSet {
	return cellSet{top: s.top | t.top, middle: s.middle | t.middle, bottom: s.bottom | t.bottom}
}

func (s cellSet) minus(t cellSet) cellSet {
	return cellSet{top: s.top &^ t.top, middle: s.middle &^ t.middle, bottom: s.bottom &^ t.bottom}
}

// merged lays the three bands over each other. The result is 0 only if s is empty.
func (s cellSet) merged() band { return s.top | s.middle | s.bottom }

func (s cellSet) isEmpty() bool { return s.top|s.middle|s.bottom == 0 }

func (s cellSet) isWholeGrid() bool { return s.top&s.middle&s.bottom == wholeBand }

// A summary stands for a set of cells in one word. Each band of the grid becomes
// a row of the word, which has the columns where that band has cells. So each box
// of the grid becomes a segment, and the functions on bands serve summaries too.
type summary = band

// summaryOf packs the columns of the three bands.
func summaryOf(top, middle, bottom band) summary { return top | middle<<9 | bottom<<18 }

// expand returns all the cells that a summary stands for.
func expand(s summary) cellSet {
	return cellSet{
		top:    cellsOf(s & wholeRow),
		middle: cellsOf(s >> 9 & wholeRow),
		bottom: cellsOf(s >> 18),
	}
}
