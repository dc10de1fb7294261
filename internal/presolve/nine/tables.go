package nine

// In a band, a value takes one of three boxes in each of three rows, and each
// box once; likewise down a stack. Either way, that is a 3x3 matrix in which a
// permutation must fit. These tables are indexed by nine bits.
var (
	// usableCells has the cells of the entries that are in some permutation.
	usableCells [512]band
	// boxesOfRow says which boxes a row has cells in.
	boxesOfRow [512]uint8
)

func init() {
	for i := range band(512) {
		var usable band
		for _, p := range []band{0o124, 0o142, 0o214, 0o241, 0o412, 0o421} {
			if i&p == p {
				usable |= p
			}
		}
		for entry := range 9 {
			usableCells[i] |= usable >> entry & 1 * 0o7 << (3 * entry)
			boxesOfRow[i] |= uint8(i >> entry & 1 << (entry / 3))
		}
	}
}

// lockRows removes a band's locked candidates, or all if the value cannot fit.
func lockRows(cells band) band {
	matrix := band(boxesOfRow[cells&wholeRow]) | band(boxesOfRow[cells>>9&wholeRow])<<3 | band(boxesOfRow[cells>>18&wholeRow])<<6
	return cells & usableCells[matrix&511]
}

// columns returns the columns that a band has cells in.
func columns(cells band) band { return (cells | cells>>9 | cells>>18) & wholeRow }

// lockColumns takes the columns of each band, nine bits apart, and keeps those
// that leave the other two bands different columns of the stack.
func lockColumns(all band) band {
	const first, last = 0o111111111111111111, 0o444444444444444444
	twice := uint64(all) | uint64(all)<<27 // so that a shift goes round the bands
	next, previous := twice&^first>>1|twice&first<<2, twice&^last<<1|twice&last>>2
	return all & band(next>>9&(previous>>18)|previous>>9&(next>>18))
}

// inEachBox reports whether the top band keeps a column in each stack.
func inEachBox(columns band) bool { return boxesOfRow[columns&wholeRow] == 0o7 }

// aloneInRow returns the cells that are the only one in their row. Each row must have one.
func aloneInRow(cells band) band { return cells &^ rowsOf(cells&(cells-eachRow)) }

// rowsOf returns the whole of each row that has one of the cells.
func rowsOf(cells band) band {
	const low, high = eachRow * 0xff, eachRow << 8
	some := (cells&low + low | cells) & high
	return some >> 8 * wholeRow
}
