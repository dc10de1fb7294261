package links

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A makerPuzzle is the JSON of a puzzle from Sudoku Maker.
type makerPuzzle struct {
	Name, Comment       scalar
	Type                string
	Size, Width, Height int
	MinDigit            int
	MaxDigit            *int
	Cells               []struct {
		Value scalar
		Given bool
	}
	Constraints []json.RawMessage
}

// A maker is a Sudoku Maker puzzle that is being imported. It keeps its first
// error, and adds no rule after it.
type maker struct {
	Imported
	err     error
	written int // bytes of rule lines

	houses   bool    // rows and columns have no repeats
	regions  [][]int // the number of each cell's region, for each set of regions
	jigsaw   bool
	drawings []string
	edges    edgeRules
}

// makerPuzzle returns the puzzle in a document from Sudoku Maker, or nil.
func (doc document) makerPuzzle() json.RawMessage {
	for _, name := range []string{"puzzle", "sudoku"} {
		var inner document
		if doc["formatVersion"] != nil && json.Unmarshal(doc[name], &inner) == nil && inner["cells"] != nil {
			return doc[name]
		}
	}
	return nil
}

func importMaker(doc document) (Imported, error) {
	m := maker{edges: newEdgeRules()}
	if err := m.read(doc); err != nil {
		return Imported{}, fmt.Errorf("the Sudoku Maker puzzle: %w", err)
	}
	return m.Imported, nil
}

func (m *maker) read(doc document) error {
	if version := textOf(doc["formatVersion"]); !strings.HasPrefix(version, "1.") {
		return fmt.Errorf("the format version %s is not supported", rules.Quote(version))
	}
	p := makerPuzzle{Size: 9, Width: 9, Height: 9, MinDigit: 1}
	if err := decode(doc.makerPuzzle(), &p); err != nil {
		return err
	}
	m.Title, m.Prose = string(p.Name), string(p.Comment)
	constraints, err := m.constraintsInForce(p.Constraints)
	if err != nil {
		return err
	}
	if err := m.readShape(p); err != nil {
		return err
	}
	if err := m.readCells(p); err != nil {
		return err
	}
	for _, c := range constraints {
		if makerTypes[*c.Type].read(m, c); m.err != nil {
			return fmt.Errorf("%s: %w", makerTypes[*c.Type].name, m.err)
		}
	}
	if !m.houses {
		return errors.New("a custom grid whose rows and columns may have repeats is not supported")
	}
	if m.addNegatives(); m.err != nil {
		return fmt.Errorf("negative constraint: %w", m.err)
	}
	m.noteDrawings(m.drawings)
	return nil
}

// constraintsInForce returns those to apply, with the regions first since others
// depend on them.
func (m *maker) constraintsInForce(all []json.RawMessage) ([]constraint, error) {
	var regions, others []constraint
	for _, raw := range all {
		c := constraint{raw: raw}
		if err := decode(raw, &c.constraintHead); err != nil || c.Type == nil {
			return nil, fmt.Errorf("constraints: %w", cmp.Or(err, errors.New(`one has no "type"`)))
		}
		kind, known := makerTypes[*c.Type]
		switch {
		case c.Disabled || known && kind.read == nil:
		case c.SolverIgnored:
			m.notef("%s is hidden from Sudoku Maker's solver, so it was not applied", c.description())
		case !known:
			return nil, fmt.Errorf("%s is not supported", c.description())
		case *c.Type == regionsType:
			regions = append(regions, c)
		default:
			others = append(others, c)
		}
	}
	return append(regions, others...), nil
}

func (m *maker) readShape(p makerPuzzle) error {
	largest := 9
	switch p.Type {
	case "", "sudoku":
		p.Width, p.Height, largest, m.houses = p.Size, p.Size, p.Size, true
	case "custom":
	default:
		return fmt.Errorf("the puzzle type %s is not supported", rules.Quote(p.Type))
	}
	if p.MaxDigit != nil {
		largest = *p.MaxDigit
	}
	switch {
	case p.Width != p.Height:
		return fmt.Errorf("a grid that is not square is not supported: it is %d wide and %d high", p.Width, p.Height)
	case p.MinDigit == 0:
		return errors.New("the digit 0 is not supported")
	case p.MinDigit != 1 || largest != p.Width:
		return fmt.Errorf("the digits %d to %d in a %dx%[3]d grid are not supported: want 1 to %[3]d", p.MinDigit, largest, p.Width)
	}
	m.Shape = puzzle.Latin(p.Width) // until there are regions
	return m.Shape.Validate()
}

func (m *maker) readCells(p makerPuzzle) (err error) {
	if want := m.Shape.Size * m.Shape.Size; len(p.Cells) != want {
		return fmt.Errorf("the grid has %d cells, not %d", len(p.Cells), want)
	}
	m.Clues = make(puzzle.Grid, len(p.Cells))
	fill := make([]scalar, len(p.Cells))
	for i, cell := range p.Cells {
		if fill[i] = cell.Value; !cell.Given || cell.Value == "" {
			continue
		}
		if m.Clues[i], err = cell.Value.cellValue(m.Shape); err != nil {
			return fmt.Errorf("%v: %w", m.Shape.Cell(i), err)
		}
	}
	m.readFill(fill)
	return nil
}

func (m *maker) refuse(err error) { m.err = cmp.Or(m.err, err) }

// add writes a rule line that ends with cells. Without any there is no rule.
func (m *maker) add(start string, cells []puzzle.Cell) {
	if len(cells) > 0 && m.err == nil {
		m.addLine(start + " " + spaced(cells))
	}
}

func (m *maker) addLine(line string) {
	if m.written += len(line); m.written > maxText {
		m.refuse(errLongRules)
	}
	if m.err == nil {
		m.Rules = append(m.Rules, line)
	}
}

// addPattern is for what no other rule word can say.
func (m *maker) addPattern(pattern string, cells []puzzle.Cell) {
	if m.Shape.MaxValue() > 9 {
		m.refuse(errors.New("in this form it is supported only for digits up to 9"))
	}
	m.add("pattern "+pattern, cells)
}

// cells returns the cells with these numbers, or nil after an error.
func (m *maker) cells(numbers []listedNumber) []puzzle.Cell {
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
