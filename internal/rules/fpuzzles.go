package rules

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"satgrid/puzzle"
)

const (
	maxText = 1 << 20
	gridKey = "grid"
)

// ruleless holds the keys that say nothing of rules.
var ruleless = strings.Fields(`size title author ruleset solution line text circle rectangle cage
	disabledlogic truecandidatesoptions highlightConflicts`)

// empty matches the JSON values that hold nothing.
var empty = regexp.MustCompile(`^(null|false|0|""|\[\s*\]|\{\s*\})?$`)

// Imported is an f-puzzles puzzle in this program's terms.
type Imported struct {
	Title string
	Shape puzzle.Shape // with the usual boxes, even if Rules has a jigsaw
	Clues puzzle.Grid
	Marks []puzzle.Set // nil, or for each cell its only values
	Rules []string

	Solution puzzle.Grid // as stated, or nil
	Prose    string      // rules in words, which are not read
	Notes    []string    // why this may not be the puzzle that was meant
}

// A document is the JSON object of a puzzle, by key.
type document map[string]json.RawMessage

type gridCell struct {
	Value            scalar
	Given            bool
	GivenPencilMarks []scalar
	Region           json.RawMessage // absent and null differ
}

// IsDocument reports whether a JSON object is a puzzle as f-puzzles writes it:
// its grid has objects for cells, and they are not mere holders of a digit.
func IsDocument(object string) bool {
	var doc struct {
		Size json.RawMessage
		Grid [][]map[string]json.RawMessage
	}
	if !strings.Contains(object, `"grid"`) || json.Unmarshal([]byte(object), &doc) != nil {
		return false
	}
	has := func(keys ...string) bool {
		return slices.ContainsFunc(slices.Concat(doc.Grid...), func(cell map[string]json.RawMessage) bool {
			return slices.ContainsFunc(keys, func(key string) bool { return cell[key] != nil })
		})
	}
	objects := slices.ContainsFunc(slices.Concat(doc.Grid...), func(cell map[string]json.RawMessage) bool { return cell != nil })
	return objects && !has("val", "digit") && (doc.Size != nil || has("given", "region") || !has("value"))
}

// readSolution reads a list of values or a string of them. It returns nil for
// anything else, as links often keep a blank or a stale one.
func readSolution(raw json.RawMessage, shape puzzle.Shape) puzzle.Grid {
	var values []scalar
	if json.Unmarshal(raw, &values) != nil {
		var text string
		json.Unmarshal(raw, &text) // failing that, there is none
		separator := ""
		if strings.Contains(text, ",") {
			separator = ","
		}
		for value := range strings.SplitSeq(text, separator) {
			values = append(values, scalar(value))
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

// Import reads f-puzzles JSON, or a link that holds it. It fetches nothing, and
// refuses a puzzle that has a rule which is not supported.
func Import(text string) (Imported, error) {
	doc, err := readDocument(text)
	if err != nil {
		return Imported{}, err
	}
	im, err := doc.readGrid()
	if err != nil {
		return Imported{}, fmt.Errorf("f-puzzles: %w", err)
	}
	if im.Rules, err = doc.readRules(im.Shape); err != nil {
		return Imported{}, err
	}
	// A title that is not a string is decoration all the same.
	_ = json.Unmarshal(doc["title"], &im.Title)
	im.Solution = readSolution(doc["solution"], im.Shape)
	return im, nil
}

// Puzzle returns the puzzle with its marks and its rules.
func (im Imported) Puzzle() (*puzzle.Puzzle, error) {
	p, err := puzzle.New(im.Shape, im.Clues)
	if err == nil && im.Marks != nil {
		p, err = p.WithMarks(im.Marks)
	}
	if err != nil {
		return nil, err
	}
	if p, err = Apply(context.Background(), p, im.Rules); err != nil {
		return nil, fmt.Errorf("f-puzzles: %w", err)
	}
	return p, nil
}

func readDocument(text string) (doc document, err error) {
	if len(text) > maxText {
		return nil, errors.New("the puzzle is past the limit of 1 MiB")
	}
	text = strings.TrimSpace(strings.TrimPrefix(text, "\ufeff"))
	if IsLink(text) {
		if text, err = unpack(text); err != nil {
			return nil, err
		}
	}
	if err := decode([]byte(text), &doc); err != nil {
		return nil, fmt.Errorf("not an f-puzzles puzzle: %w", err)
	}
	return doc, nil
}

func (doc document) readGrid() (Imported, error) {
	if empty.Match(doc[gridKey]) {
		return Imported{}, errors.New(`the puzzle has no "grid"`)
	}
	var rows [][]gridCell
	if err := decode(doc[gridKey], &rows); err != nil {
		return Imported{}, fmt.Errorf("grid: %w", err)
	}
	size := len(rows)
	if raw, found := doc["size"]; found {
		var stated scalar
		if err := decode(raw, &stated); err != nil || string(stated) != fmt.Sprint(size) {
			return Imported{}, fmt.Errorf("the size is %s, but the grid has %d rows", quote(string(stated)), size)
		}
	}
	im := Imported{Shape: puzzle.Sudoku(size)}
	if err := im.Shape.Validate(); err != nil {
		return Imported{}, err
	}
	im.Clues = make(puzzle.Grid, size*size)
	for r, row := range rows {
		if len(row) != size {
			return Imported{}, fmt.Errorf("row %d has %d cells, not %d", r+1, len(row), size)
		}
		for c, cell := range row {
			at := puzzle.Cell{Row: r, Col: c}
			if err := im.setCell(im.Shape.Index(at), cell); err != nil {
				return Imported{}, fmt.Errorf("%v: %w", at, err)
			}
		}
	}
	return im, nil
}

func (im *Imported) setCell(index int, cell gridCell) (err error) {
	if cell.Given && cell.Value != "" {
		if im.Clues[index], err = cell.Value.cellValue(im.Shape); err != nil {
			return err
		}
	}
	var marks puzzle.Set
	for _, mark := range cell.GivenPencilMarks {
		v, err := mark.cellValue(im.Shape)
		if err != nil {
			return err
		}
		if im.Marks == nil {
			im.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, im.Shape.MaxValue())}, len(im.Clues))
		}
		marks = marks.With(v)
		im.Marks[index] = marks
	}
	return nil
}

// readRules writes a line for each rule, and refuses keys that no variant reads.
func (doc document) readRules(shape puzzle.Shape) ([]string, error) {
	if err := doc.spreadNegatives(); err != nil {
		return nil, err
	}
	if err := doc.refuseUnknownKeys(); err != nil {
		return nil, err
	}
	var lines []string
	for _, e := range table {
		for _, k := range e.keys {
			if empty.Match(doc[k.name]) {
				continue
			}
			found, err := k.read(doc[k.name], shape)
			if err != nil {
				return nil, fmt.Errorf("f-puzzles: %s: %w", k.name, err)
			}
			for _, args := range found {
				lines = append(lines, strings.TrimSpace(e.word+" "+args))
			}
		}
	}
	return lines, nil
}

// spreadNegatives turns each name in the list "negative" into a key of its own,
// such as "negative xv", to be read or refused like any other.
func (doc document) spreadNegatives() error {
	var names []string
	if raw := doc["negative"]; !empty.Match(raw) {
		if err := decode(raw, &names); err != nil {
			return fmt.Errorf("f-puzzles: negative: %w", err)
		}
	}
	delete(doc, "negative")
	for _, name := range names {
		doc["negative "+name] = json.RawMessage("true")
	}
	return nil
}

func (doc document) refuseUnknownKeys() error {
	unknown := maps.Clone(doc)
	maps.DeleteFunc(unknown, func(name string, raw json.RawMessage) bool {
		return slices.Contains(ruleless, name) || empty.Match(raw)
	})
	for _, e := range table {
		for _, k := range e.keys {
			delete(unknown, k.name)
		}
	}
	const mostNamed = 10
	var names []string
	for _, name := range slices.Sorted(maps.Keys(unknown))[:min(len(unknown), mostNamed)] {
		names = append(names, quote(name))
	}
	switch len(names) {
	case 0:
		return nil
	case 1:
		return fmt.Errorf("the f-puzzles rule %s is not supported", names[0])
	}
	return fmt.Errorf("the f-puzzles rules %s are not supported", strings.Join(names, ", "))
}

// decode is json.Unmarshal with errors that mention no Go type.
func decode[T any](raw []byte, into *T) error {
	err := json.Unmarshal(raw, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		if wrong.Field != "" {
			return fmt.Errorf("unexpected %s in %q", wrong.Value, wrong.Field)
		}
		return fmt.Errorf("unexpected %s", wrong.Value)
	}
	return err
}
