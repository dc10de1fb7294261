package canon

// unplaced marks a place for which no column or stack has been chosen.
const unplaced = -1

// A disguise is the choices that have been made so far. Each branch has its own copy.
type disguise struct {
	source   *source
	row      int8  // the row of the source that is being written
	usedRows lines // that one, and those before it

	columns       [maxSize]int8 // for each place, its column of the source
	stacks        [maxStacks]int8
	placedColumns lines
	placedStacks  lines

	names    [maxSize + 1]digit // for each digit of the source, its new name, or blank
	lastName digit
}

func newDisguise(src *source) disguise {
	d := disguise{source: src}
	for i := range d.columns {
		d.columns[i] = unplaced
	}
	for i := range d.stacks {
		d.stacks[i] = unplaced
	}
	return d
}

// name returns the new name of a digit, which it gives if there is none yet.
func (d *disguise) name(old digit) digit {
	if old != blank && d.names[old] == blank {
		d.lastName++
		d.names[old] = d.lastName
	}
	return d.names[old]
}

// exceeds reports whether a row of the source is sure to be larger than one that starts with
// rival, however the other digits are named. Each of rival's places must have its column.
func (d *disguise) exceeds(row, rival []digit) bool {
	for col, theirs := range rival {
		old := row[d.columns[col]]
		ours := d.names[old]
		isUnnamed := old != blank && ours == blank
		if isUnnamed { // Its name will be past lastName.
			return d.lastName >= theirs
		}
		if ours != theirs {
			return ours > theirs
		}
	}
	return false
}
