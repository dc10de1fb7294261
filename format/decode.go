package format

import (
	"cmp"
	"errors"

	"satgrid/puzzle"
)

// decode gives yield the records of a block, or an error in the place of each that
// cannot be read. A JSON value may hold any number of records, and every other block
// holds one. It returns false if yield does.
func decode(b *block, yield func(Record, error) bool) bool {
	if b.isClassicLine() {
		return yield(b.classicRecord(), nil)
	}
	for _, d := range b.drafts() {
		if !yield(b.syntax.finish(d, b.source.File)) {
			return false
		}
	}
	return true
}

// isClassicLine reports whether b is 81 digits and dots, and nothing else has a
// say in how they are read. A list of a million such puzzles needs no drafts.
func (b *block) isClassicLine() bool {
	if b.form != classicForm || b.err != nil {
		return false
	}
	isNamed := b.title != "" || b.author != "" || b.remark != ""
	hasLinesUnder := b.rules != nil || b.refused != nil || b.solution != nil
	hasOwnShape := b.syntax.Kind != "" || b.syntax.Box != (puzzle.Box{}) || b.box != (puzzle.Box{})
	return !isNamed && !hasLinesUnder && !hasOwnShape
}

func (b *block) classicRecord() Record {
	return Record{
		Source: b.source,
		Shape:  puzzle.Sudoku(9),
		Clues:  classicGrid(b.body),
		Notes:  b.notes,
		Style:  Style{Line: true, Compact: true},
		Text:   b.text,
	}
}

// drafts returns the puzzles of b. What stood above the cells goes to the first
// of them, and what stood under the cells to the last.
func (b *block) drafts() []*draft {
	drafts := b.decodeCells()
	if len(drafts) == 0 {
		if b.err == nil && b.rules == nil && b.refused == nil {
			return nil
		}
		drafts = append(drafts, newDraft(b.source.Line).failf("rule lines stand under a value that holds no puzzle"))
	}

	first := drafts[0]
	first.err = cmp.Or(at(b.source.Line, b.err), first.err)
	first.Title = cmp.Or(first.Title, b.title)
	if b.box != (puzzle.Box{}) && !first.boxLine {
		first.box = b.box
	}

	last := drafts[len(drafts)-1]
	last.Text += b.text
	last.Author = cmp.Or(last.Author, b.author)
	last.Notes = append(last.Notes, b.notes...)
	last.refused = append(last.refused, b.refused...)
	last.remark = cmp.Or(last.remark, b.remark)
	for _, rule := range b.rules {
		last.addRule(rule.Text, rule.Line)
	}
	if b.solution != nil {
		last.stated = only(b.solution.drafts(), b.solution.source.Line)
	}
	return drafts
}

// decodeCells gives the cells of b to the decoder of their form.
func (b *block) decodeCells() []*draft {
	x := b.syntax
	number := b.source.Line
	var d *draft
	switch b.form {
	case noForm:
		d = newDraft(number).fail(b.err)
	case gridForm:
		d = decodeGrid(b.rows, b.size, number)
	case boardForm:
		d = x.decodeBoardLines(b.rows, number)
	case lineForm:
		d = x.decodeLine(b.rows[0].row, number)
	case classicForm:
		d = decodeClassic(b.body, number)
	case tableRowForm:
		d = x.decodeTableRow(b.table, b.body, b.fields, number)
	case cellListForm:
		d = x.decodeCellList(b.rows, b.columns, b.size, number)
	case plsForm:
		d = decodePLS(b.rows, b.size, number)
	case openSudokuForm:
		d = x.decodeOpenSudoku(b.body, number)
	case valueForm:
		return x.decodeBrackets(b.body, number)
	default:
		d = x.decodeCode(b.form, b.body, number)
	}
	return []*draft{d}
}

// decodeCode reads a line that is in another program's code.
func (x *syntax) decodeCode(f form, code string, number int) *draft {
	switch f {
	case soloForm:
		return decodeSolo(code, number)
	case hodokuForm:
		return decodeHoDoKu(code, number)
	case shortKillerForm:
		return decodeShortKiller(code, number)
	case jsudokuForm:
		return decodeJSudoku(code, number)
	}
	return x.decodeLink(code, number)
}

var errSeveralGrids = errors.New("there are several grids where one should be")

// only returns the one draft that a field or a member on the given line should hold.
func only(drafts []*draft, number int) *draft {
	switch len(drafts) {
	case 0:
		return newScrap(number, ErrNoPuzzle)
	case 1:
		return drafts[0]
	}
	return newDraft(number).fail(cmp.Or(drafts[0].err, errSeveralGrids))
}
