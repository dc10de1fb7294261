package format

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// This file reads the codes in which other programs put a puzzle on one line.

// decodeLink reads a line that has a link with a puzzle in it.
func (x *syntax) decodeLink(line string, number int) *draft {
	link, label := links.FindLink(line)
	return x.decodeSetters(link, number).withLabel(label)
}

// decodeSetters reads a link of f-puzzles or Sudoku Maker, or the JSON that such
// a link holds.
func (x *syntax) decodeSetters(text string, number int) *draft {
	d := newDraft(number)
	read := links.Import
	if x.Lenient {
		read = links.ImportLeniently
	}
	imported, err := read(text)
	if err != nil {
		return d.fail(err)
	}
	d.Title = imported.Title
	d.Author = imported.Author
	d.Shape = imported.Shape
	d.size = imported.Shape.Size
	d.box = imported.Shape.Box
	d.Clues = imported.Clues
	d.Marks = imported.Marks
	d.Solution = imported.Solution
	if !saysNormalRules(imported.Prose) {
		d.Prose = imported.Prose
	}
	d.Extras = links.Extras{Fog: imported.Fog, Skipped: imported.Skipped}.Pack()
	d.Notes = imported.Notes
	for _, rule := range imported.Rules {
		d.Rules = append(d.Rules, Rule{Text: rule, Line: number})
	}
	return d
}

// withLabel takes the words beside a code for its title, unless they are a rule.
func (d *draft) withLabel(label string) *draft {
	label = strings.Trim(withoutComment(label), " \t,;:|-*")
	_, likeness := rules.Among(label)
	if likeness >= rules.Sure && !isCapitalised(label) {
		d.refuseRuleBeside()
		return d
	}
	d.Title = cmp.Or(d.Title, label)
	return d
}

func (d *draft) addDiagonals() {
	d.addRule("diagonal down", d.Source.Line)
	d.addRule("diagonal up", d.Source.Line)
}

// boxOf returns the box whose sides a regular expression has matched.
func boxOf(rows, cols string) puzzle.Box {
	var box puzzle.Box
	box.Rows, _ = strconv.Atoi(rows)
	box.Cols, _ = strconv.Atoi(cols)
	return box
}

var (
	// soloCode is a game ID of Solo, from Simon Tatham's puzzles: the box shape and
	// other parameters, then a seed, or cells with runs of blanks as letters.
	soloCode = lazy.Regexp(`(?:^|[\s#])(\d{1,2})(?:x(\d{1,2})([a-z][a-z\d]*)?|(j[a-z\d]*))` +
		`(?:#\w+|:(\d*[a-z_][\w,]*))\s*$`)
	soloToken = lazy.Regexp(`\d+|[^_]`)
)

func decodeSolo(line string, number int) *draft {
	d := newDraft(number)
	match := soloCode().FindStringSubmatch(line)
	flags := match[3] + match[4]
	cells := match[5]
	switch {
	case strings.Contains(flags, "j"):
		return d.failf("a jigsaw in a Solo game ID is not supported: write its regions as a jigsaw rule")
	case strings.Contains(flags, "k"):
		return d.failf("a killer in a Solo game ID is not supported: write its cages as rule lines")
	case cells == "":
		return d.failf(`a Solo random seed holds no puzzle: copy the game ID, which has ":" in place of "#"`)
	}
	d.kind = puzzle.KindSudoku
	d.box = boxOf(match[1], match[2])
	d.size = d.box.Rows * d.box.Cols
	d.Style = Style{Line: true, Compact: d.size <= 9}
	for _, token := range soloToken().FindAllString(cells, maxSize*maxSize+1) {
		if blanks := letterValue(token); blanks > 0 {
			d.cells = append(d.cells, slices.Repeat([]string{"."}, blanks)...)
		} else {
			d.cells = append(d.cells, token)
		}
	}
	if len(d.cells) != d.size*d.size {
		return d.failf("the game ID has %d cells, but %v boxes make %d", len(d.cells), d.box, d.size*d.size)
	}
	if strings.Contains(flags, "x") {
		d.addDiagonals()
	}
	return d.withLabel(strings.TrimSuffix(line, match[0]))
}

// A hodoku is a line of HoDoKu: ":CODE:CANDIDATE:GRID:DELETED:...", or only
// "GRID:DELETED".
type hodoku struct {
	prefix  string
	grid    string // "+5" is a digit that the player placed
	deleted string // candidates, each as a value, a row and a column
	rest    string
}

var (
	hodokuCode = lazy.Regexp(`^(:[\w-]*:\w*:)?([\d.+]{60,})(?::([^:]*)(:.*)?)?$`)
	deletions  = lazy.Regexp(`^[1-9]{3}(?: +[1-9]{3})*$`)
)

func parseHoDoKu(line string) (h hodoku, ok bool) {
	if !strings.Contains(line, ":") {
		return hodoku{}, false
	}
	match := hodokuCode().FindStringSubmatch(strings.TrimSpace(line))
	if match == nil {
		return hodoku{}, false
	}
	return hodoku{prefix: match[1], grid: match[2], deleted: strings.TrimSpace(match[3]), rest: match[4]}, true
}

// isHoDoKu reports whether a line can be nothing else. In "GRID:125", the number
// may as well be a count of solutions.
func isHoDoKu(line string) bool {
	h, ok := parseHoDoKu(line)
	if !ok {
		return false
	}
	severalDeleted := len(h.deleted) > 3 && deletions().MatchString(h.deleted)
	return h.prefix != "" || strings.Contains(h.grid, "+") || severalDeleted
}

// deletion returns the index of the cell and the value in one of HoDoKu's
// deleted candidates.
func deletion(digits string) (cell int, value puzzle.Value) {
	place := puzzle.Cell{Row: int(digits[1] - '1'), Col: int(digits[2] - '1')}
	return puzzle.Sudoku(9).Index(place), puzzle.Value(digits[0] - '0')
}

func decodeHoDoKu(line string, number int) *draft {
	h, _ := parseHoDoKu(line)
	grid := strings.ReplaceAll(h.grid, "+", "")
	if len(grid) != classicCells {
		return newDraft(number).failf("the grid has %d cells, but a 9x9 puzzle has 81", len(grid))
	}
	d := decodeClassic(grid, number)
	if h.deleted == "" {
		return d
	}
	if !deletions().MatchString(h.deleted) {
		return d.failf("%.40q is not a list of deleted candidates, each a value, a row and a column", h.deleted)
	}
	d.Marks = slices.Repeat([]puzzle.Set{puzzle.Between(1, 9)}, classicCells)
	for digits := range strings.FieldsSeq(h.deleted) {
		cell, value := deletion(digits)
		d.Marks[cell] = d.Marks[cell].Without(value)
	}
	return d
}

// decodeOpenSudoku reads the data of an OpenSudoku game. In a collection that is
// the cells. The app's own export has a line with a version, and then fields that
// each end in a bar: for each cell its value, its notes, and whether it is editable.
func (x *syntax) decodeOpenSudoku(data string, number int) *draft {
	version, versioned := strings.CutPrefix(data, "version:")
	if !versioned {
		return x.decodeField(data, number)
	}
	const fieldsPerCell = 3
	list := strings.TrimLeft(strings.TrimSpace(version), "0123456789")
	fields := strings.Split(strings.TrimSuffix(strings.TrimSpace(list), "|"), "|")
	if len(fields) != fieldsPerCell*classicCells {
		return newDraft(number).failf("the game has %d fields, but OpenSudoku writes %d for each of 81 cells",
			len(fields), fieldsPerCell)
	}
	clues := row{compact: true}
	entered := 0
	for cell := range slices.Chunk(fields, fieldsPerCell) {
		value := cell[0]
		editable := cell[2] != "0"
		if editable && value != "0" {
			entered++
			value = "0"
		}
		clues.cells = append(clues.cells, value)
	}
	d := x.decodeLine(clues, number)
	if entered > 0 {
		d.notef("digits that are entered and not given were left out: %d", entered)
	}
	return d
}
