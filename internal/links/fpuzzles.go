package links

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const gridKey = "grid"

// ruleless holds the keys that no variant reads and that are no rules.
var ruleless = strings.Fields(`size title author ruleset solution metadata successMessage
	line text circle rectangle cage fogofwar foglight triggereffect
	disabledlogic truecandidatesoptions highlightConflicts`)

// A reading is an f-puzzles puzzle that is being imported.
type reading struct {
	Imported
	doc      document
	jigsaw   string               // the rows of a jigsaw line, if the regions need one
	oldStyle map[string][]string  // cells that are odd, a minimum and so on, by that key
	pictured map[puzzle.Cell]bool // cells of rules that bring their own drawings
	fill     []scalar             // what each cell holds, given or not
	shaded   bool
}

type gridCell struct {
	Value            scalar
	Given            bool
	GivenPencilMarks []scalar
	Region           json.RawMessage // absent and null differ
	Parity, Extreme  scalar
	C, CArray        json.RawMessage // the setter's colours
}

// isFPuzzles reports whether the grid of a JSON object has objects for cells,
// and they are not mere holders of a digit.
func isFPuzzles(object string) bool {
	var doc struct {
		Size json.RawMessage
		Grid [][]document
	}
	if !strings.Contains(object, `"grid"`) || json.Unmarshal([]byte(object), &doc) != nil {
		return false
	}
	cells := slices.Concat(doc.Grid...)
	has := func(keys ...string) bool {
		return slices.ContainsFunc(cells, func(cell document) bool {
			return slices.ContainsFunc(keys, func(key string) bool { return cell[key] != nil })
		})
	}
	if has("val", "digit") || !slices.ContainsFunc(cells, func(cell document) bool { return cell != nil }) {
		return false
	}
	return doc.Size != nil || has("given", "region") || !has("value")
}

func importFPuzzles(doc document) (Imported, error) {
	r := reading{doc: doc, oldStyle: map[string][]string{}, pictured: map[puzzle.Cell]bool{}}
	for _, step := range []func() error{r.readGrid, r.readSettings, r.spreadNegatives, r.readRules} {
		if err := step(); err != nil {
			return Imported{}, fmt.Errorf("f-puzzles: %w", err)
		}
	}
	if err := r.refuseUnknownKeys(); err != nil {
		return Imported{}, err
	}
	r.noteDrawings(r.strayDrawings())
	r.Title = textOf(doc["title"])
	r.Solution = readSolution(doc["solution"], r.Shape)
	r.readFill(r.fill)
	r.Prose = r.unreadProse(textOf(doc["ruleset"]))
	return r.Imported, nil
}

func (r *reading) readGrid() error {
	if empty().Match(r.doc[gridKey]) {
		return errors.New(`the puzzle has no "grid"`)
	}
	var rows [][]gridCell
	if err := decode(r.doc[gridKey], &rows); err != nil {
		return fmt.Errorf("grid: %w", err)
	}
	size := len(rows)
	if raw, found := r.doc["size"]; found {
		var stated scalar
		if err := decode(raw, &stated); err != nil || string(stated) != fmt.Sprint(size) {
			return fmt.Errorf("the size is %s, but the grid has %d rows", rules.Quote(string(stated)), size)
		}
	}
	r.Shape = puzzle.Sudoku(size)
	if err := r.Shape.Validate(); err != nil {
		return err
	}
	for i, row := range rows {
		if len(row) != size {
			return fmt.Errorf("row %d has %d cells, not %d", i+1, len(row), size)
		}
	}
	return r.readCells(slices.Concat(rows...))
}

func (r *reading) readCells(cells []gridCell) error {
	r.Clues, r.fill = make(puzzle.Grid, len(cells)), make([]scalar, len(cells))
	regions := boxNumbers(r.Shape)
	for i, cell := range cells {
		at := r.Shape.Cell(i)
		if err := r.readCell(at, cell); err != nil {
			return fmt.Errorf("%v: %w", at, err)
		}
		if cell.Region == nil {
			continue
		}
		regions[i] = geometry.NoRegion // which null leaves as it is
		if decode(cell.Region, &regions[i]) != nil || regions[i] < geometry.NoRegion || regions[i] >= r.Shape.Size {
			return fmt.Errorf("the region of %v is not null or a number from -1 to %d", at, r.Shape.Size-1)
		}
	}
	r.Shape, r.jigsaw = shapeOf(r.Shape.Size, regions)
	return nil
}

func (r *reading) readCell(at puzzle.Cell, cell gridCell) (err error) {
	r.fill[r.Shape.Index(at)] = cell.Value
	if cell.Given && cell.Value != "" {
		if r.Clues[r.Shape.Index(at)], err = cell.Value.cellValue(r.Shape); err != nil {
			return err
		}
	}
	var marks puzzle.Set
	for _, mark := range cell.GivenPencilMarks {
		v, err := mark.cellValue(r.Shape)
		if err != nil {
			return err
		}
		marks = marks.With(v)
	}
	if !marks.Empty() {
		r.restrict(at, marks)
		r.pictured[at] = true
	}
	r.shaded = r.shaded || isShade(cell.C) || isShade(cell.CArray)
	return cmp.Or(r.readOldStyle(at, cell.Parity), r.readOldStyle(at, cell.Extreme))
}

// readOldStyle takes a rule that an old link keeps in a cell.
func (r *reading) readOldStyle(at puzzle.Cell, rule scalar) error {
	switch name := strings.ToLower(string(rule)); name {
	case "", "false":
	case "odd", "even", "minimum", "maximum":
		r.oldStyle[name] = append(r.oldStyle[name], at.String())
	default:
		return fmt.Errorf("%s is not Odd, Even, Minimum or Maximum", rules.Quote(string(rule)))
	}
	return nil
}

// readRules writes a line for each rule.
func (r *reading) readRules() error {
	for _, e := range table {
		for _, k := range e.keys {
			found, err := r.readKey(k)
			if err != nil {
				return fmt.Errorf("%s: %w", k.name, err)
			}
			for _, args := range found {
				r.Rules = append(r.Rules, strings.TrimSpace(e.word+" "+args))
			}
		}
	}
	return nil
}

func (r *reading) readKey(k key) (found []string, err error) {
	if raw := r.doc[k.name]; k.read != nil && !empty().Match(raw) {
		found, err = k.read(r, raw)
		if k.draw != nil {
			r.markPictured(raw)
		}
	}
	if cells := r.oldStyle[k.name]; cells != nil {
		found = append(found, strings.Join(cells, " "))
	}
	return found, err
}

// spreadNegatives turns each name in the list "negative" into a key of its own,
// such as "negative xv", to be read or refused like any other.
func (r *reading) spreadNegatives() error {
	var names []string
	if err := decodeIfAny(r.doc["negative"], &names); err != nil {
		return fmt.Errorf("negative: %w", err)
	}
	delete(r.doc, "negative")
	for _, name := range names {
		if name != "foglight" {
			r.doc[negativePrefix+name] = json.RawMessage("true")
		}
	}
	return nil
}

func (r *reading) refuseUnknownKeys() error {
	unknown := maps.Clone(r.doc)
	maps.DeleteFunc(unknown, func(name string, raw json.RawMessage) bool {
		return slices.Contains(ruleless, name) || empty().Match(raw)
	})
	for _, e := range table {
		for _, k := range e.keys {
			delete(unknown, k.name)
		}
	}
	const mostNamed = 10
	var names []string
	for _, name := range slices.Sorted(maps.Keys(unknown))[:min(len(unknown), mostNamed)] {
		names = append(names, rules.Quote(name))
	}
	switch len(names) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("the f-puzzles rule %s is not supported", names[0])
	}
	return fmt.Errorf("the f-puzzles rules %s are not supported", strings.Join(names, ", "))
}

// readSolution reads a list of values or a string of them. It returns nil for
// anything else, as links often keep a blank or a stale one.
func readSolution(raw json.RawMessage, shape puzzle.Shape) puzzle.Grid {
	var values []scalar
	if json.Unmarshal(raw, &values) != nil {
		text, separator := textOf(raw), ""
		if strings.Contains(text, ",") {
			separator = ","
		}
		for value := range strings.SplitSeq(text, separator) {
			values = append(values, scalar(strings.TrimSpace(value)))
		}
	}
	solution := make(puzzle.Grid, len(values))
	for i, value := range values {
		solution[i], _ = value.cellValue(shape)
	}
	if len(solution) != shape.Size*shape.Size || slices.Max(solution) == puzzle.Blank {
		return nil
	}
	return solution
}
