package nine

// This file finds locked candidates. In a band, a value is once in each of three
// rows and once in each of three boxes. Draw the band as a 3x3 matrix, with an
// entry for each segment that has a place for the value. The segments that do
// take it form a permutation, so an entry that is in no permutation can go. The
// same holds down a stack, for its three columns and its three boxes.

// permutations are the 3x3 permutation matrices. Each octal digit is a row.
var permutations = [...]band{0o124, 0o142, 0o214, 0o241, 0o412, 0o421}

var (
	// boxesOfRow gives, for some cells of a row, a bit for each box that has one of them.
	boxesOfRow [512]uint8
	// usableCells gives, for a matrix, the cells of the segments that are in some permutation.
	usableCells [512]band
)

func init() {
	for row := range band(len(boxesOfRow)) {
		for box := range 3 {
			if row&(wholeSegment<<(3*box)) != 0 {
				boxesOfRow[row] |= 1 << box
			}
		}
	}
	for matrix := range band(len(usableCells)) {
		var usable band
		for _, permutation := range permutations {
			if matrix&permutation == permutation {
				usable |= permutation
			}
		}
		for ; usable != 0; usable = usable.withoutFirst() {
			usableCells[matrix] |= wholeSegment << (3 * usable.firstBit())
		}
	}
}

// lockRows removes the locked candidates from a value's places in one band. It
// removes them all if no permutation fits.
func lockRows(places band) band {
	matrix := band(boxesOfRow[places&wholeRow]) |
		band(boxesOfRow[places>>9&wholeRow])<<3 |
		band(boxesOfRow[places>>18&wholeRow])<<6
	return places & usableCells[matrix&511] // The mask spares a check of the index.
}

// lockColumns removes the locked candidates from all three stacks at once. A band
// keeps a column if the other two bands can take the stack's other two columns.
func lockColumns(places summary) summary {
	// With two copies side by side, a shift by 9 brings each band the columns of
	// the next one, and the last band those of the first.
	doubled := uint64(places) | uint64(places)<<27
	const starts = uint64(segmentStarts) | uint64(segmentStarts)<<27
	const ends = starts << 2
	// These rotate each segment, so that a column's bit tells of the column to its
	// right, or to its left, going round within the stack.
	right := (doubled&^starts)>>1 | (doubled&starts)<<2
	left := (doubled&^ends)<<1 | (doubled&ends)>>2
	return places & summary((right>>9)&(left>>18)|(left>>9)&(right>>18))
}

// fitsEachStack reports whether lockColumns found a permutation in each stack. A
// stack without one is emptied, so a look at the top band is enough.
func fitsEachStack(locked summary) bool {
	const allBoxes = 0b111
	return boxesOfRow[locked&wholeRow] == allBoxes
}
