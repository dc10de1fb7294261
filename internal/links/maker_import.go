package links

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// In the files maker_*.go, a constraint is what Sudoku Maker calls one: an entry
// of its list, such as all of a puzzle's thermometers. It numbers cells from 0
// in reading order.

// A makerPuzzle is the JSON of a puzzle from Sudoku Maker.
type makerPuzzle struct {
	Name          scalar
	Author        scalar
	Comment       scalar
	Type          string // "sudoku" if absent, or "custom"
	Size          int    // of a sudoku
	Width, Height int    // of a custom grid
	MinDigit      int
	MaxDigit      *int
	Cells         []makerCell
	Constraints   []json.RawMessage
}

type makerCell struct {
	Value scalar
	Given bool
}

// makerUsualSize is the size, and the largest digit, of a puzzle that states none.
const makerUsualSize = 9

// A maker is a Sudoku Maker puzzle that is being imported. It keeps its first
// error and adds no rule after it, so its readers need not check each step.
type maker struct {
	Imported
	err         error
	ruleBytes   int  // the length of all Rules
	lenient     bool // a constraint that is not supported is left out
	zeroIsEmpty bool // as format 1.0 has it, in cells and in most clues outside the grid

	regionMaps [][]int // one for each set of regions
	hasJigsaw  bool
	drawings   []string // the kinds that it has
	edges      edgeRules
	hasFog     bool
	lights     []puzzle.Cell // the cells that the fog leaves clear
}

// isMaker reports whether a JSON object is a document from Sudoku Maker.
func isMaker(object string) bool {
	if !strings.Contains(object, `"formatVersion"`) {
		return false
	}
	var doc document
	if err := json.Unmarshal([]byte(object), &doc); err != nil {
		return false
	}
	return doc.makerPuzzle() != nil
}

// makerPuzzle returns the puzzle in a document from Sudoku Maker, or nil.
func (doc document) makerPuzzle() json.RawMessage {
	if doc["formatVersion"] == nil {
		return nil
	}
	for _, name := range []string{"puzzle", "sudoku"} {
		var inner document
		if err := json.Unmarshal(doc[name], &inner); err == nil && inner["cells"] != nil {
			return doc[name]
		}
	}
	return nil
}

func importMaker(doc document, lenient bool) (Imported, error) {
	m := maker{lenient: lenient, edges: newEdgeRules()}
	if err := m.read(doc); err != nil {
		return Imported{}, fmt.Errorf("the Sudoku Maker puzzle: %w", err)
	}
	return m.Imported, nil
}

func (m *maker) read(doc document) error {
	version := textOf(doc["formatVersion"])
	if !strings.HasPrefix(version, "1.") {
		return fmt.Errorf("the format version %s is not supported", rules.Quote(version))
	}
	m.zeroIsEmpty = strings.HasPrefix(version, "1.0.")
	p := makerPuzzle{Size: makerUsualSize, Width: makerUsualSize, Height: makerUsualSize, MinDigit: 1}
	if err := decode(doc.makerPuzzle(), &p); err != nil {
		return err
	}
	m.Title = string(p.Name)
	m.Author = string(p.Author)
	m.Prose = string(p.Comment)

	constraints, err := m.constraintsInForce(p.Constraints)
	if err != nil {
		return err
	}
	if err := m.readShape(p); err != nil {
		return err
	}
	if err := m.readCells(p.Cells); err != nil {
		return err
	}
	return m.readConstraints(constraints)
}

// constraintsInForce returns those to apply, each after those that it depends on:
// first rows and columns, then regions, and then the others.
func (m *maker) constraintsInForce(all []json.RawMessage) ([]constraint, error) {
	var rowsAndColumns, regions, others []constraint
	for _, raw := range all {
		c, err := decodeConstraint(raw)
		if err != nil {
			return nil, fmt.Errorf("constraints: %w", err)
		}
		kind, known := makerTypes[*c.Type]
		isNoRule := known && kind.read == nil
		switch {
		case c.Disabled || isNoRule:
			// There is nothing to apply, and nothing to note.
		case c.SolverIgnored && !kind.isFog:
			m.notef("%s is hidden from Sudoku Maker's solver, so it was not applied", c.description())
		case !known && m.lenient:
			m.leaveOut(fmt.Errorf("%s is not supported", c.description()))
		case !known:
			return nil, fmt.Errorf("%s is not supported", c.description())
		case *c.Type == rowsAndColumnsType:
			rowsAndColumns = append(rowsAndColumns, c)
		case *c.Type == regionsType:
			regions = append(regions, c)
		default:
			others = append(others, c)
		}
	}
	return slices.Concat(rowsAndColumns, regions, others), nil
}

func (m *maker) readCells(cells []makerCell) error {
	if want := m.Shape.Cells(); len(cells) != want {
		return fmt.Errorf("the grid has %d cells, not %d", len(cells), want)
	}
	m.Clues = make(puzzle.Grid, len(cells))
	fill := make([]scalar, len(cells))
	for i, cell := range cells {
		if m.zeroIsEmpty && cell.Value == "0" {
			continue
		}
		fill[i] = cell.Value
		if !cell.Given || cell.Value == "" {
			continue
		}
		clue, err := cell.Value.cellValue(m.Shape)
		if err != nil {
			return fmt.Errorf("%v: %w", m.Shape.Cell(i), err)
		}
		m.Clues[i] = clue
	}
	m.readFill(fill)
	return nil
}

func (m *maker) readConstraints(constraints []constraint) error {
	for _, c := range constraints {
		if err := m.readConstraint(c); err != nil {
			return err
		}
	}
	// The negative constraints depend on all the dots, so they come last.
	if err := m.addOrLeaveOut("negative constraint", m.addNegatives); err != nil {
		return err
	}
	m.noteDrawings(m.drawings)
	m.Fog = m.fog().String()
	return nil
}

func (m *maker) readConstraint(c constraint) error {
	kind := makerTypes[*c.Type]
	read := func() { kind.read(m, c) }
	if !kind.essential {
		return m.addOrLeaveOut(kind.name, read)
	}
	read()
	if m.err != nil {
		return fmt.Errorf("%s: %w", kind.name, m.err)
	}
	return nil
}

// addOrLeaveOut calls a function that adds the rule lines of the named constraint.
// If that refuses the puzzle, a lenient import goes on without any of those lines.
func (m *maker) addOrLeaveOut(name string, add func()) error {
	before := len(m.Rules)
	add()
	if m.err == nil {
		return nil
	}
	err := fmt.Errorf("%s: %w", name, m.err)
	if !m.lenient || m.err == errLongRules {
		return err
	}
	m.Rules = m.Rules[:before]
	m.err = nil
	m.leaveOut(err)
	return nil
}

// refuse records why the puzzle cannot be imported, unless it has a reason already.
func (m *maker) refuse(err error) {
	if m.err == nil {
		m.err = err
	}
}

// addLine adds a rule line.
func (m *maker) addLine(line string) {
	m.ruleBytes += len(line)
	if m.ruleBytes > maxText {
		m.refuse(errLongRules)
	}
	if m.err == nil {
		m.Rules = append(m.Rules, line)
	}
}

// add adds a rule line that ends with cells. Without any there is no rule.
func (m *maker) add(start string, cells []puzzle.Cell) {
	if len(cells) > 0 && m.err == nil {
		m.addLine(start + " " + spaced(cells))
	}
}

// cells returns the cells with these numbers. If one is outside the grid, it
// refuses the puzzle and returns nil.
func (m *maker) cells(numbers []number) []puzzle.Cell {
	cells := make([]puzzle.Cell, len(numbers))
	for i, n := range numbers {
		if n < 0 || int(n) >= len(m.Clues) {
			m.refuse(fmt.Errorf("cell %d is outside the grid", n))
			return nil
		}
		cells[i] = m.Shape.Cell(int(n))
	}
	return cells
}
