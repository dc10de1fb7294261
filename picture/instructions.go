package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A paragraph is text under a puzzle.
type paragraph struct {
	text   string
	bullet string // its colour, which may be that of a line; or empty for none
}

// instructions tell the rules to someone who does not know them.
func (d *drawing) instructions() []paragraph {
	all := []paragraph{{text: d.task()}}
	said := map[string]bool{}
	for _, k := range d.kinds {
		p := d.describe(k)
		if !said[p.text] {
			said[p.text] = true
			all = append(all, p)
		}
	}
	for _, remark := range d.remarks() {
		all = append(all, paragraph{text: remark, bullet: ink})
	}
	return all
}

// task states the rules that come with the shape.
func (d *drawing) task() string {
	if d.Shape.Kind == puzzle.KindMagic {
		return fmt.Sprintf("Use %s once each, so that every row, every column and both diagonals add up to %d.",
			d.describeValues(), magicSum(d.Shape.Size))
	}
	houses := "row and column"
	switch {
	case d.hasFigure(rules.Regions):
		houses = "row, column and region"
	case d.Shape.Kind == puzzle.KindSudoku:
		houses = "row, column and box"
	}
	return fmt.Sprintf("Fill every %s with %s, once each.", houses, d.describeValues())
}

// describeValues gives the range of the values, and their symbols unless those are the numbers.
func (d *drawing) describeValues() string {
	largest := d.Shape.MaxValue()
	all := slices.Collect(puzzle.Between(1, largest).All())
	for _, v := range all {
		if d.symbol(v) != strconv.Itoa(int(v)) {
			return fmt.Sprintf("%s (for 1 to %d)", d.list(all), largest)
		}
	}
	return fmt.Sprintf("1 to %d", largest)
}

// describe explains a kind of rule, after its name unless the figure is familiar.
func (d *drawing) describe(k kind) paragraph {
	p := paragraph{text: rules.Says(d.Shape, k.lines), bullet: ink}
	if k.isFamiliar() {
		return p
	}
	name := k.name()
	p.text = strings.ToUpper(name[:1]) + name[1:] + ": " + p.text
	if k.isColoured() {
		p.bullet = k.look().Colour
	}
	return p
}

// remarks returns the sentences that keep a reader from misreading the picture.
func (d *drawing) remarks() []string {
	var remarks []string
	if d.hasKind("white", "black") && !d.hasKind("nonconsecutive", "negative black") {
		remarks = append(remarks, "Not every possible dot need be shown.")
	}
	if d.Marks != nil {
		remarks = append(remarks, "A cell that lists small numbers holds one of them.")
	}
	isDashedSight := func(r rule) bool { return r.irregular && r.Look.Figure == rules.Sight }
	if slices.ContainsFunc(d.rules, isDashedSight) {
		remarks = append(remarks, "A clue at the start of a dashed line takes that line as its row.")
	}
	if lines := d.ambiguousLines(); lines != nil {
		remarks = append(remarks, "In full, where r2c3 is row 2, column 3: "+strings.Join(lines, "; "))
	}
	return remarks
}

// hasKind reports whether some rule has one of the words.
func (d *drawing) hasKind(words ...string) bool {
	return slices.ContainsFunc(d.kinds, func(k kind) bool { return slices.Contains(words, k.first().Word) })
}

// ambiguousLines returns the rule lines that the figures leave in doubt.
func (d *drawing) ambiguousLines() []string {
	var lines []string
	for _, r := range d.rules {
		if r.ambiguous {
			lines = append(lines, r.source)
		}
	}
	return lines
}
