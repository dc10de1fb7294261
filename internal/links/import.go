package links

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

const maxText = 1 << 20

var (
	// errLongRules stops a short document that stands for very many cells.
	errLongRules = errors.New("as rule lines it is past the limit of 1 MiB")
	// empty matches the JSON values that hold nothing.
	empty = lazy.Regexp(`^(null|false|0|""|\[\s*\]|\{\s*\})?$`)
)

// Imported is a puzzle of f-puzzles or Sudoku Maker in this program's terms.
type Imported struct {
	Title string
	Shape puzzle.Shape // with the usual boxes if Rules has a jigsaw
	Clues puzzle.Grid
	Marks []puzzle.Set // nil, or for each cell its only values
	Rules []string

	Solution puzzle.Grid // as stated, or nil
	Prose    string      // rules in words, which are not read
	Notes    []string    // why this may not be the puzzle that was meant
}

// A document is a JSON object, by key.
type document map[string]json.RawMessage

// IsDocument reports whether a JSON object is a puzzle as f-puzzles or Sudoku
// Maker writes it.
func IsDocument(object string) bool {
	if strings.Contains(object, `"formatVersion"`) {
		var doc document
		if json.Unmarshal([]byte(object), &doc) == nil && doc.makerPuzzle() != nil {
			return true
		}
	}
	return isFPuzzles(object)
}

// Import reads the JSON of f-puzzles or Sudoku Maker, or a link that holds it.
// It fetches nothing, and refuses a puzzle that has a rule which is not supported.
func Import(text string) (Imported, error) {
	doc, err := readDocument(text)
	if err != nil {
		return Imported{}, err
	}
	if doc.makerPuzzle() != nil {
		return importMaker(doc)
	}
	return importFPuzzles(doc)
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
		return nil, fmt.Errorf("not an f-puzzles puzzle or a Sudoku Maker one: %w", err)
	}
	return doc, nil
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
	return rules.Apply(context.Background(), p, im.Rules)
}

// restrict allows a cell no values but these.
func (im *Imported) restrict(c puzzle.Cell, values puzzle.Set) {
	if im.Marks == nil {
		im.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, im.Shape.MaxValue())}, len(im.Clues))
	}
	i := im.Shape.Index(c)
	im.Marks[i] = im.Marks[i].Intersect(values)
}

// notef adds a note, unless it is there already or nobody would read so many.
func (im *Imported) notef(format string, args ...any) {
	const mostNotes = 10
	note := fmt.Sprintf(format, args...)
	if len(im.Notes) < mostNotes && !slices.Contains(im.Notes, note) {
		im.Notes = append(im.Notes, note)
	}
}

// readFill deals with the digits that are entered and not given. If they fill
// the grid they are its stated solution, unless it has another.
func (im *Imported) readFill(values []scalar) {
	fill := make(puzzle.Grid, len(values))
	var entered []puzzle.Cell
	for i, value := range values {
		fill[i], _ = value.cellValue(im.Shape) // any other leaves the fill incomplete
		if value != "" && im.Clues[i] == puzzle.Blank {
			entered = append(entered, im.Shape.Cell(i))
		}
	}
	complete := !slices.Contains(fill, puzzle.Blank)
	switch {
	case len(entered) == 0:
	case complete && (im.Solution == nil || slices.Equal(im.Solution, fill)):
		im.Solution = fill
	case len(entered) == 1:
		im.notef("the digit in %v is entered and not given, so it was left out", entered[0])
	default:
		im.notef("%d digits, the first in %v, are entered and not given, so they were left out", len(entered), entered[0])
	}
}

// noteDrawings tells of the kinds of drawing that belong to no rule.
func (im *Imported) noteDrawings(kinds []string) {
	if len(kinds) > 0 {
		im.notef("the puzzle has drawings that belong to no rule (%s): whatever they mean was not applied", strings.Join(kinds, ", "))
	}
}

func (im *Imported) noteBareCircle() {
	im.notef("a circle has no arrow: whatever it means was not applied")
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

// decodeIfAny leaves into as it is for a value that holds nothing.
func decodeIfAny[T any](raw []byte, into *T) error {
	if empty().Match(raw) {
		return nil
	}
	return decode(raw, into)
}

// textOf returns a string, or a list of them as lines. Anything else is no text.
func textOf(raw json.RawMessage) string {
	lines := []string{""}
	if json.Unmarshal(raw, &lines[0]) != nil && json.Unmarshal(raw, &lines) != nil {
		return ""
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}

// A scalar is the text of a string or a number: editors write values as either.
type scalar string

func (s *scalar) UnmarshalJSON(raw []byte) error {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	*s = scalar(strings.TrimSpace(text))
	return nil
}

func (s scalar) isNumber() bool {
	_, ok := rules.ParseNumber(string(s))
	return ok
}

func (s scalar) cellValue(shape puzzle.Shape) (puzzle.Value, error) {
	n, _ := rules.ParseNumber(string(s))
	if n < 1 || n > int(shape.MaxValue()) {
		return 0, fmt.Errorf("%s is not a value from 1 to %d", rules.Quote(string(s)), shape.MaxValue())
	}
	return puzzle.Value(n), nil
}

// check refuses a value that is neither a number nor empty.
func (s scalar) check() error {
	if s != "" && !s.isNumber() {
		return fmt.Errorf("the value %s is not a whole number", rules.Quote(string(s)))
	}
	return nil
}
