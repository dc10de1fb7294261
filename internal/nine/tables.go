package nine

import "math/bits"

// In a band, a value takes one of three boxes in each of three rows, and each
// box once; likewise down a stack. Either way, that is a 3x3 matrix in which a
// permutation must fit. These tables are indexed by nine bits.
var (
	// usable keeps the entries of a matrix that are in some permutation.
	usable [512]band
	// usableCells is usable with each entry widened to its three cells.
	usableCells [512]band
	// usableColumns is usable with the matrix's rows nine bits apart.
	usableColumns [512]band
	// boxesOfRow says which boxes a row has cells in.
	boxesOfRow [512]band
	// ifAlone keeps a row that has one cell, and clears any other.
	ifAlone [512]band
)

func init() {
	permutations := []band{0o124, 0o142, 0o214, 0o241, 0o412, 0o421}
	for i := range band(512) {
		for _, p := range permutations {
			if i&p == p {
				usable[i] |= p
			}
		}
		for entry := range 9 {
			usableCells[i] |= usable[i] >> entry & 1 * 0o7 << (3 * entry)
			usableColumns[i] |= usable[i] >> entry & 1 << (entry/3*9 + entry%3)
			boxesOfRow[i] |= i >> entry & 1 << (entry / 3)
		}
		if bits.OnesCount32(uint32(i)) == 1 {
			ifAlone[i] = i
		}
	}
}

// lockRows removes a band's locked candidates, or all if the value cannot fit.
func lockRows(cells band) band {
	matrix := boxesOfRow[cells&wholeRow] | boxesOfRow[cells>>9&wholeRow]<<3 | boxesOfRow[cells>>18&wholeRow]<<6
	return cells & usableCells[matrix&511]
}

// columns returns the columns that a band has cells in.
func columns(cells band) band { return (cells | cells>>9 | cells>>18) & wholeRow }

// lockColumns returns the columns that each band may keep, nine bits apart. It
// returns 0 if the value cannot fit.
func lockColumns(top, middle, bottom band) band {
	left := usableColumns[(top&0o7|middle&0o7<<3|bottom&0o7<<6)&511]
	centre := usableColumns[(top>>3&0o7|middle&0o70|bottom&0o70<<3)&511]
	right := usableColumns[(top>>6|middle>>3&0o70|bottom&0o700)&511]
	if left == 0 || centre == 0 || right == 0 {
		return 0
	}
	return left | centre<<3 | right<<6
}

// aloneInRow returns the cells that are the only one in their row.
func aloneInRow(cells band) band {
	return ifAlone[cells&wholeRow] | ifAlone[cells>>9&wholeRow]<<9 | ifAlone[cells>>18&wholeRow]<<18
}
