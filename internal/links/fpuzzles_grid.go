package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A gridCell is one cell under the key "grid", as it is read.
type gridCell struct {
	Value            scalar
	Given            bool
	GivenPencilMarks []scalar
	Region           json.RawMessage // absent for the usual box, and null for no region
	Parity, Extreme  scalar          // rules that old links keep in the cell
	C, CArray        json.RawMessage // the setter's colour, or several
}

// readGrid reads the shape, the clues and all else that the cells hold.
func (r *reading) readGrid() error {
	if isEmpty(r.doc[gridKey]) {
		return errors.New(`the puzzle has no "grid"`)
	}
	var rows [][]gridCell
	if err := decode(r.doc[gridKey], &rows); err != nil {
		return fmt.Errorf("grid: %w", err)
	}
	size := len(rows)
	if raw, found := r.doc["size"]; found {
		var stated scalar
		if err := decode(raw, &stated); err != nil || string(stated) != strconv.Itoa(size) {
			return fmt.Errorf("the size is %s, but the grid has %d rows", stated.quoted(), size)
		}
	}
	r.Shape = puzzle.Sudoku(size) // until settleShape
	if err := r.Shape.Validate(); err != nil {
		return err
	}
	for i, row := range rows {
		if len(row) != size {
			return fmt.Errorf("row %d has %d cells, not %d", i+1, len(row), size)
		}
	}
	return r.readGridCells(slices.Concat(rows...))
}

func (r *reading) readGridCells(cells []gridCell) error {
	r.Clues = make(puzzle.Grid, len(cells))
	r.fill = make([]scalar, len(cells))
	r.regionMap = boxMap(r.Shape)
	for i, cell := range cells {
		at := r.Shape.Cell(i)
		if err := r.readGridCell(at, cell); err != nil {
			return fmt.Errorf("%v: %w", at, err)
		}
		if cell.Region == nil {
			continue
		}
		region, ok := readRegion(cell.Region, r.Shape)
		if !ok {
			return fmt.Errorf("the region of %v is not null or a number from -1 to %d", at, len(cells)-1)
		}
		r.regionMap[i] = region
	}
	return nil
}

// settleShape works out the board from the regions and the settings.
func (r *reading) settleShape() error {
	board := puzzle.Latin(r.Shape.Size)
	if r.isFree {
		board.Kind = puzzle.KindFree
		board.Digits = puzzle.Digits{First: 1, Count: board.Size}
	}
	if err := checkRegions(board, r.regionMap); err != nil {
		if !r.lenient {
			return err
		}
		r.leaveOut(fmt.Errorf("regions: %w", err))
		r.Shape = board
		return nil
	}
	r.Shape, r.jigsaw = withRegions(board, r.regionMap)
	return nil
}

// readRegion reads the number of a cell's region. Both null and -1 mean none.
func readRegion(raw json.RawMessage, shape puzzle.Shape) (region int, ok bool) {
	var n *int
	if err := decode(raw, &n); err != nil {
		return 0, false
	}
	if n == nil || *n == -1 {
		return geometry.NoRegion, true
	}
	return *n, 0 <= *n && *n < shape.Cells()
}

// readGridCell reads all of a cell but its region.
func (r *reading) readGridCell(at puzzle.Cell, cell gridCell) error {
	i := r.Shape.Index(at)
	r.fill[i] = cell.Value
	if cell.Given && cell.Value != "" {
		clue, err := cell.Value.cellValue(r.Shape)
		if err != nil {
			return err
		}
		r.Clues[i] = clue
	}
	if err := r.readPencilMarks(at, cell.GivenPencilMarks); err != nil {
		return err
	}
	if isShade(cell.C) || isShade(cell.CArray) {
		r.shaded = true
	}
	if err := r.readCellRule(at, cell.Parity); err != nil {
		return err
	}
	return r.readCellRule(at, cell.Extreme)
}

func (r *reading) readPencilMarks(at puzzle.Cell, marks []scalar) error {
	if len(marks) == 0 {
		return nil
	}
	var candidates puzzle.Set
	for _, mark := range marks {
		v, err := mark.cellValue(r.Shape)
		if err != nil {
			return err
		}
		candidates = candidates.With(v)
	}
	r.restrict(at, candidates)
	r.pictured[at] = true
	return nil
}

// readCellRule takes a rule that an old link keeps in a cell.
func (r *reading) readCellRule(at puzzle.Cell, rule scalar) error {
	name := strings.ToLower(string(rule))
	switch name {
	case "", "false":
		return nil
	case "odd", "even", "minimum", "maximum":
		r.cellRules[name] = append(r.cellRules[name], at)
		return nil
	}
	return fmt.Errorf("%s is not Odd, Even, Minimum or Maximum", rule.quoted())
}
