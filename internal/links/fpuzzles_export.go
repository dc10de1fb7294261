package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/geometry"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A writing is an f-puzzles puzzle that is being exported.
type writing struct {
	Imported
	regionMap []int
	hasJigsaw bool

	// These hold what the writers and painters have added, by key.
	flags    map[string]bool
	items    map[string][]item
	pictures map[string][]picture
}

// Export returns a SudokuPad link that Import reads as the same puzzle, or says
// what f-puzzles cannot hold. The puzzle must be valid.
func Export(im Imported) (string, error) {
	board, err := rules.Board(im.Shape, im.Rules)
	if err != nil {
		return "", err
	}
	if err := checkBoard(board); err != nil {
		return "", err
	}
	lines, err := rules.Parse(im.Shape, im.Rules)
	if err != nil {
		return "", err
	}
	// Other lines depend on the regions, so those come first.
	if jigsaw := slices.IndexFunc(lines, rules.Line.ReplacesBoxes); jigsaw > 0 {
		lines[0], lines[jigsaw] = lines[jigsaw], lines[0]
	}

	w := newWriting(im)
	for _, l := range lines {
		if err := w.writeRule(l); err != nil {
			return "", fmt.Errorf("%s: %w", l.Name, err)
		}
	}
	if regions := slices.Max(w.regionMap) + 1; regions > im.Shape.Size {
		return "", fmt.Errorf("f-puzzles has at most as many regions as rows, not %d", regions)
	}
	object, err := w.marshal()
	if err != nil {
		return "", err
	}
	link := pack(object)
	if len(link) > maxText {
		return "", errors.New("the link would be past the limit of 1 MiB")
	}
	return link, nil
}

// checkBoard returns an error if f-puzzles has no such board.
func checkBoard(shape puzzle.Shape) error {
	switch {
	case shape.Kind == puzzle.KindMagic:
		return errors.New("f-puzzles has no magic squares")
	case len(shape.Corners()) > 0:
		return errors.New("f-puzzles has no samurai, or other boards made of grids")
	case shape.Kind == puzzle.KindFree:
		return errors.New("f-puzzles has no free boards: its rows and columns never have repeats")
	case shape.Void != "":
		return errors.New("f-puzzles has no void cells")
	case shape.Cols() != shape.Size:
		return fmt.Errorf("f-puzzles has only square grids, not %dx%d", shape.Size, shape.Cols())
	case !isUsualSquare(shape):
		return fmt.Errorf("f-puzzles has only the digits 1 to %d in a %[1]dx%[1]d grid, not %d to %d",
			shape.Size, shape.Digit(1), lastDigit(shape))
	}
	return nil
}

func newWriting(im Imported) *writing {
	im.Marks = slices.Clone(im.Marks) // A oneof line adds to them.
	return &writing{
		Imported:  im,
		regionMap: boxMap(im.Shape),
		flags:     map[string]bool{},
		items:     map[string][]item{},
		pictures:  map[string][]picture{},
	}
}

// writeRule writes and draws a line with the first key that can hold it. If none
// can, it returns the last one's reason.
func (w *writing) writeRule(l rules.Line) error {
	if l.IsOwn() {
		return errors.New("f-puzzles has no rules of one's own")
	}
	refusal := errNoKey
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
	return refusal
}

var errNoKey = errors.New("f-puzzles has no such rule")

func (w *writing) addItem(name string, it item) {
	w.items[name] = append(w.items[name], it)
}

func (w *writing) addPicture(name string, p picture) {
	w.pictures[name] = append(w.pictures[name], p)
}

// marshal returns the puzzle as JSON. Its ruleset tells of the rules as they
// read back, which is how they are drawn: a "less" has become a thermometer.
// That also lets Import know each sentence again.
func (w *writing) marshal() ([]byte, error) {
	object, err := w.objectWithoutRuleset()
	if err != nil {
		return nil, err
	}
	draft, err := object.marshal()
	if err != nil {
		return nil, err
	}
	readBack, err := Import(string(draft))
	if err != nil {
		return nil, err
	}
	ruleset := append(readBack.sentences(), w.Prose)
	object["ruleset"] = strings.TrimSpace(strings.Join(ruleset, "\n"))
	return object.marshal()
}

// A writtenObject is the JSON object of a puzzle, by key. Which keys it has, and
// the type of each, depend on the rules.
type writtenObject map[string]any

// add appends an element to the list under a key.
func (o writtenObject) add(key string, element any) {
	list, _ := o[key].([]any)
	o[key] = append(list, element)
}

func (o writtenObject) marshal() ([]byte, error) {
	text, err := json.Marshal(o)
	if err != nil {
		return nil, err
	}
	if len(text) > maxText {
		return nil, errors.New("the link would expand past the limit of 1 MiB")
	}
	return text, nil
}

func (w *writing) objectWithoutRuleset() (writtenObject, error) {
	rows, err := w.gridRows()
	if err != nil {
		return nil, err
	}
	object := writtenObject{"size": w.Shape.Size, gridKey: rows}
	if w.Title != "" {
		object["title"] = w.Title
	}
	if w.Author != "" {
		object["author"] = w.Author
	}
	if w.Solution != nil {
		object["solution"] = []puzzle.Value(w.Solution)
	}
	for name, items := range w.items {
		object[name] = items
	}
	for name, pictures := range w.pictures {
		for _, p := range pictures {
			object.add(name, p)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(w.flags)) {
		if negated, ok := strings.CutPrefix(name, negativePrefix); ok {
			object.add("negative", negated)
		} else {
			object[name] = true
		}
	}
	fog, err := parseFog(w.Fog)
	if err != nil {
		return nil, err
	}
	fog.addTo(object)
	return object, nil
}

// A writtenCell is one cell under the key "grid", as it is written.
type writtenCell struct {
	Value  puzzle.Value    `json:"value,omitzero"`
	Given  bool            `json:"given,omitzero"`
	Marks  puzzle.Set      `json:"givenPencilMarks,omitzero"`
	Region json.RawMessage `json:"region,omitzero"`
}

// gridRows returns the value of the key "grid", and draws the cells' pencil marks.
func (w *writing) gridRows() ([][]writtenCell, error) {
	usualBoxes := boxMap(puzzle.Sudoku(w.Shape.Size))
	cells := make([]writtenCell, len(usualBoxes))
	for i := range cells {
		cells[i] = writtenCell{
			Value:  w.Clues[i],
			Given:  w.Clues[i] != puzzle.Blank,
			Region: writtenRegion(w.regionMap[i], usualBoxes[i]),
		}
		if w.Marks == nil || w.Marks[i] == w.allValues() {
			continue
		}
		if w.Marks[i].Empty() {
			return nil, fmt.Errorf("%v has no candidate left, which f-puzzles cannot say", w.Shape.Cell(i))
		}
		cells[i].Marks = w.Marks[i]
		w.drawMarks(w.Shape.Cell(i), w.Marks[i])
	}
	return slices.Collect(slices.Chunk(cells, w.Shape.Size)), nil
}

// writtenRegion returns a cell's region as JSON, or nil if it need not be written.
func writtenRegion(region, usualBox int) json.RawMessage {
	switch region {
	case geometry.NoRegion:
		return json.RawMessage("null") // SudokuPad would take -1 for a region.
	case usualBox:
		return nil
	}
	return json.RawMessage(strconv.Itoa(region))
}
