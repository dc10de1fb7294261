package format

import "satgrid/puzzle"

// A form is a way to write a puzzle. Each has a decoder.
type form int

const (
	noForm          form = iota // the block has only its error
	gridForm                    // a line for each row
	boardForm                   // the rows under a header that states their shape
	lineForm                    // one line of cells
	classicForm                 // 81 digits and dots, alone on their line in a list of puzzles
	tableRowForm                // a row of a table, or a line of a list of puzzles
	cellListForm                // lines of row, column and value
	plsForm                     // the rows of a .pls file
	valueForm                   // JSON or a list in source code, or an item of a long list of puzzles
	linkForm                    // a link of f-puzzles, SudokuPad or Sudoku Maker
	soloForm                    // a game ID of Simon Tatham's Solo
	hodokuForm                  // a line of HoDoKu
	shortKillerForm             // a killer whose cages are written with arrows
	jsudokuForm                 // a killer in the code of JSudoku
	openSudokuForm              // the data attribute of a game element
)

// A block is the input of one record, or of a JSON value that holds several. It
// is plain data, and has all that its decoder needs. Once the splitter has handed
// it over, nothing in it or under it changes.
type block struct {
	syntax *syntax
	source Source // where its cells start
	text   string // its lines as written; of a JSON value, only those that follow it
	err    error  // a fault that the splitter found

	// These hold the cells. The form says which of them are set.
	form    form
	body    string       // the text of a one-line puzzle, a table's row or a JSON value
	rows    []*line      // the lines of a grid or a cell list
	size    int          // cells on a side, or 0 if only the decoder can tell
	table   *table       // of a tableRowForm
	fields  []string     // of a tableRowForm
	columns entryColumns // of a cellListForm

	// These are what stood above and under the cells.
	title    string
	author   string
	box      puzzle.Box // as numbers above the cells give it
	rules    []Rule     // with the lines "kind K" and "box RxC" among them
	refused  []error    // about lines that may be rules, and cannot be honoured
	remark   string     // a remark that names a variant
	solution *block     // the stated solution
	notes    []string
}
