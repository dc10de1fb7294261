package canon

import "satgrid/puzzle"

// A search writes disguises row by row, and goes on with only those that tie for the lead.
// It gives each one up at the first cell that is larger than the best so far, and makes every
// choice as late as it can:
//
//   - A row of the source is chosen when the disguise starts a row.
//   - A digit is named when it first appears, and takes the smallest name that is left.
//   - A column or a stack is placed when it first has a clue. Until then it is as good as any
//     other blank one, and as blanks come first, they wait together at the left.
//
// So a sparse grid leaves few orders of its columns to try, and in a dense one most orders
// fail within the second row.
type search struct {
	best [maxSize * maxSize]digit // in reading order
	// known is how many cells of best are set. The others count as larger than any digit.
	known int

	lastRow  int        // of the stage in hand
	leaders  []disguise // those that have come to its end, and are the same as best
	previous []disguise // the leaders of the stage before
}

// smallest returns the smallest disguise of any of the sources, which have one shape.
func smallest(sources []*source) puzzle.Grid {
	var s search
	for _, src := range sources {
		s.leaders = append(s.leaders, newDisguise(src))
	}
	size := sources[0].size
	// The first two rows are one stage, as nearly all orders of the columns tie in the first.
	s.extend(0, 1)
	for row := 2; row < size; row++ {
		s.extend(row, row)
	}

	form := make(puzzle.Grid, size*size)
	for i := range form {
		form[i] = puzzle.Value(s.best[i])
	}
	return form
}

// extend writes some more rows of each leader, and leaves the new leaders.
func (s *search) extend(firstRow, lastRow int) {
	s.lastRow = lastRow
	s.leaders, s.previous = s.previous[:0], s.leaders
	for i := range s.previous {
		s.startRow(&s.previous[i], firstRow)
	}
}

// startRow tries each row of the source that can come next.
func (s *search) startRow(d *disguise, row int) {
	choices := d.source.all &^ d.usedRows
	startsBand := row%d.source.box.Rows == 0
	if !startsBand {
		choices &= d.source.bandOf[d.row]
	}
	for r := range choices.all() {
		if d.source.rowTwins[r]&choices != 0 {
			continue
		}
		next := *d
		next.row = int8(r)
		next.usedRows = d.usedRows.with(r)
		s.write(next, row, 0)
	}
}

// write goes on from a cell of the disguise, and branches where there is a choice.
func (s *search) write(d disguise, row, col int) {
	for ; col < d.source.size; col++ {
		value := blank
		if d.columns[col] != unplaced {
			value = d.name(d.source.cells[d.row][d.columns[col]])
		} else if s.branch(&d, row, col) {
			return
		}
		if !s.offer(row*d.source.size+col, value) {
			return
		}
	}
	if row < s.lastRow {
		s.startRow(&d, row+1)
	} else {
		s.leaders = append(s.leaders, d)
	}
}

// branch tries each way to fill a place that has no column yet. It returns false if the cell
// can stay blank, as the places to its right have room for all that have a clue in this row.
func (s *search) branch(d *disguise, row, col int) (branched bool) {
	place := d.source.stackOf[col]
	if d.stacks[place] == unplaced {
		return s.branchOnStack(d, row, col)
	}
	waiting := d.source.columnsOf[d.stacks[place]] & d.source.clueColumns[d.row] &^ d.placedColumns
	endOfStack := (place + 1) * d.source.box.Cols
	if waiting.count() <= countUnplaced(d.columns[col+1:endOfStack]) {
		return false
	}
	for c := range waiting.all() {
		if d.source.columnTwins[c]&waiting != 0 {
			continue
		}
		next := *d
		next.columns[col] = int8(c)
		next.placedColumns = d.placedColumns.with(c)
		if row == 0 && s.losesInSecondRow(&next, col) {
			continue
		}
		s.write(next, row, col)
	}
	return true
}

// branchOnStack is branch for a place whose whole stack is still to be chosen.
func (s *search) branchOnStack(d *disguise, row, col int) (branched bool) {
	place := d.source.stackOf[col]
	waiting := d.source.clueStacks[d.row] &^ d.placedStacks
	if waiting.count() <= countUnplaced(d.stacks[place+1:d.source.stacks]) {
		return false
	}
	for stack := range waiting.all() {
		next := *d
		next.stacks[place] = int8(stack)
		next.placedStacks = d.placedStacks.with(stack)
		s.write(next, row, col)
	}
	return true
}

func countUnplaced(places []int8) int {
	n := 0
	for _, place := range places {
		if place == unplaced {
			n++
		}
	}
	return n
}

// offer compares a cell with that of best, given that all the cells before it are the same.
// It returns false if the value is larger. A smaller one starts a new best.
func (s *search) offer(index int, value digit) bool {
	if index < s.known && value >= s.best[index] {
		return value == s.best[index]
	}
	s.best[index] = value
	s.known = index + 1
	s.leaders = s.leaders[:0]
	return true
}

// losesInSecondRow looks ahead from a first row whose places up to last have their columns.
// A row that has every digit reads 1, 2, 3... in any order, so without this a full grid would
// have each of its orders tried to the end of that row.
func (s *search) losesInSecondRow(d *disguise, last int) bool {
	hasRival := s.known >= 2*d.source.size
	if !hasRival || !d.source.completeRows.has(int(d.row)) {
		return false
	}
	named := *d
	named.name(d.source.cells[d.row][d.columns[last]])
	rival := s.best[d.source.size:][:last+1]
	secondRows := d.source.bandOf[d.row] &^ d.usedRows
	for r := range secondRows.all() {
		if !named.exceeds(d.source.cells[r][:], rival) {
			return false
		}
	}
	return true
}
