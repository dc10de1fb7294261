package links

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

var errNoKey = errors.New("f-puzzles has no such rule")

// A writing is an f-puzzles puzzle that is being exported.
type writing struct {
	Imported
	regions []int // of each cell
	jigsaw  bool
	lists   map[string][]any
	flags   map[string]bool
}

type writtenCell struct {
	Value  puzzle.Value    `json:"value,omitzero"`
	Given  bool            `json:"given,omitzero"`
	Marks  puzzle.Set      `json:"givenPencilMarks,omitzero"`
	Region json.RawMessage `json:"region,omitzero"`
}

// Export returns a SudokuPad link that Import reads as the same puzzle, or says
// what f-puzzles cannot hold. The puzzle must be valid.
func Export(im Imported) (string, error) {
	if im.Shape.Kind == puzzle.KindMagic {
		return "", errors.New("f-puzzles has no magic squares")
	}
	lines, err := rules.Parse(im.Shape, im.Rules)
	if err != nil {
		return "", err
	}
	im.Marks = slices.Clone(im.Marks)
	w := writing{Imported: im, regions: boxNumbers(im.Shape), lists: map[string][]any{}, flags: map[string]bool{}}
	// Other lines depend on the regions, so those come first.
	if i := slices.IndexFunc(lines, rules.Line.ReplacesBoxes); i > 0 {
		lines[0], lines[i] = lines[i], lines[0]
	}
	for _, l := range lines {
		if err := w.writeRule(l); err != nil {
			return "", fmt.Errorf("%s: %w", l.Name, err)
		}
	}
	object, err := w.marshal()
	if err != nil {
		return "", err
	}
	return pack(object), nil
}

func (w *writing) writeRule(l rules.Line) error {
	var refusal error
	for _, k := range keysOf(l.Word) {
		if err := k.write(w, k.name, l); err != nil {
			refusal = err
			continue
		}
		if k.draw != nil {
			k.draw(w, l)
		}
		return nil
	}
	return cmp.Or(refusal, errNoKey)
}

func (w *writing) add(name string, element any) { w.lists[name] = append(w.lists[name], element) }

// marshal words the rules as they read back, which is how they are drawn: a
// "less" has become a thermometer. It also lets Import know each sentence again.
func (w *writing) marshal() ([]byte, error) {
	object, err := w.object()
	if err != nil {
		return nil, err
	}
	unworded, err := marshalWithinLimit(object)
	if err != nil {
		return nil, err
	}
	back, err := Import(string(unworded))
	if err != nil {
		return nil, err
	}
	object["ruleset"] = strings.TrimSpace(strings.Join(append(back.sentences(), w.Prose), "\n"))
	return marshalWithinLimit(object)
}

func marshalWithinLimit(object map[string]any) ([]byte, error) {
	text, err := json.Marshal(object)
	if len(text) > maxText {
		return nil, errors.New("the link would expand past the limit of 1 MiB")
	}
	return text, err
}

// object returns the puzzle by key, without its ruleset.
func (w *writing) object() (map[string]any, error) {
	cells, err := w.cells()
	if err != nil {
		return nil, err
	}
	object := map[string]any{"size": w.Shape.Size, gridKey: slices.Collect(slices.Chunk(cells, w.Shape.Size))}
	if w.Title != "" {
		object["title"] = w.Title
	}
	if w.Solution != nil {
		object["solution"] = []puzzle.Value(w.Solution)
	}
	for name, elements := range w.lists {
		object[name] = elements
	}
	for name := range w.flags {
		if negated, ok := strings.CutPrefix(name, negativePrefix); ok {
			names, _ := object["negative"].([]string)
			object["negative"] = slices.Sorted(slices.Values(append(names, negated)))
		} else {
			object[name] = true
		}
	}
	return object, nil
}

func (w *writing) cells() ([]writtenCell, error) {
	all := puzzle.Between(1, w.Shape.MaxValue())
	cells := make([]writtenCell, len(w.regions))
	for i, box := range boxNumbers(puzzle.Sudoku(w.Shape.Size)) {
		cell := &cells[i]
		cell.Value, cell.Given = w.Clues[i], w.Clues[i] != puzzle.Blank
		if region := w.regions[i]; region == geometry.NoRegion {
			cell.Region = json.RawMessage("null") // SudokuPad takes -1 for a region
		} else if region != box {
			cell.Region = fmt.Append(nil, region)
		}
		if w.Marks == nil || w.Marks[i] == all {
			continue
		}
		if cell.Marks = w.Marks[i]; cell.Marks.Empty() {
			return nil, fmt.Errorf("%v has no candidate left, which f-puzzles cannot say", w.Shape.Cell(i))
		}
		w.drawMarks(w.Shape.Cell(i), cell.Marks)
	}
	return cells, nil
}
