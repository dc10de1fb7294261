package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"satgrid/internal/rules"
	"satgrid/puzzle"
)

// A kind is the lines of one variant, which one sentence explains. Each pattern
// is a kind of its own.
type kind struct {
	lines []rules.Line
	tag   string // drawn on each of them
	fault bool
}

// sortIntoKinds fills in d.kinds, and tags the rules that look like others.
func (d *drawing) sortIntoKinds() {
	index, kindsOf := map[[2]string]int{}, map[rules.Figure]int{}
	key := func(r rule) [2]string { return [2]string{r.Word, r.Pattern} }
	for _, r := range d.rules {
		if _, seen := index[key(r)]; !seen {
			index[key(r)] = len(d.kinds)
			d.kinds = append(d.kinds, kind{})
			kindsOf[r.Look.Figure]++
		}
		k := &d.kinds[index[key(r)]]
		k.lines, k.fault = append(k.lines, r.Line), k.fault || r.fault
	}
	lettered := 0
	for i := range d.kinds {
		k := &d.kinds[i]
		switch figure := k.look().Figure; {
		case figure == rules.Sight && kindsOf[figure] == 1: // the legend is enough
		case k.lines[0].Mark() != "":
			k.tag = k.lines[0].Mark()
		case isLine(figure) && figure != rules.Thermo && kindsOf[figure] > 1:
			k.tag = letters(lettered)
			lettered++
		}
	}
	for i, r := range d.rules {
		d.rules[i].tag = d.kinds[index[key(r)]].tag
	}
}

// letters counts from 0 as A to Z, then AA.
func letters(n int) string {
	if n >= 26 {
		return letters(n/26-1) + letters(n%26)
	}
	return string(rune('A' + n))
}

func isLine(f rules.Figure) bool { return rules.Thermo <= f && f <= rules.DiamondEnds }

func (k kind) look() rules.Look { return k.lines[0].Look }

func (k kind) isColoured() bool { return isLine(k.look().Figure) || k.look().Figure == rules.Tint }

// isFamiliar reports whether solvers know the rule by its figure alone.
func (k kind) isFamiliar() bool {
	switch k.look().Figure {
	case rules.Named, rules.Windows, rules.Ring, rules.Path, rules.RingEnds, rules.DiamondEnds,
		rules.Groups, rules.Options, rules.Sight:
		return false
	}
	return k.tag == ""
}

// name reads like "renban (A)".
func (k kind) name() string {
	word := k.lines[0].Word
	if k.tag == "" || k.tag == word {
		return word
	}
	return word + " (" + k.tag + ")"
}

// spelledOut returns the rule lines that the figures leave in doubt.
func (d *drawing) spelledOut() []string {
	var lines []string
	for _, r := range d.rules {
		if r.spelled {
			lines = append(lines, r.written)
		}
	}
	return lines
}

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
		says := rules.Says(d.Shape, k.lines)
		p := paragraph{says, ink}
		if !k.isFamiliar() {
			name := k.name()
			p.text = strings.ToUpper(name[:1]) + name[1:] + ": " + says
			if k.isColoured() {
				p.bullet = k.look().Colour
			}
		}
		if !said[p.text] {
			all, said[p.text] = append(all, p), true
		}
	}
	if d.hasKind("white", "black") && !d.hasKind("nonconsecutive", "negative black") {
		all = append(all, paragraph{"Not every possible dot need be shown.", ink})
	}
	if d.Marks != nil {
		all = append(all, paragraph{"A cell that lists small numbers holds one of them.", ink})
	}
	if slices.ContainsFunc(d.rules, func(r rule) bool { return r.astray && r.Look.Figure == rules.Sight }) {
		all = append(all, paragraph{"A clue at the start of a dashed line takes that line as its row.", ink})
	}
	if lines := d.spelledOut(); lines != nil {
		all = append(all, paragraph{"In full, where r2c3 is row 2, column 3: " + strings.Join(lines, "; "), ink})
	}
	return all
}

// hasKind reports whether some rule has one of the words.
func (d *drawing) hasKind(words ...string) bool {
	return slices.ContainsFunc(d.kinds, func(k kind) bool { return slices.Contains(words, k.lines[0].Word) })
}

// task states the rules that come with the shape.
func (d *drawing) task() string {
	n, most := d.Shape.Size, d.Shape.MaxValue()
	values := fmt.Sprintf("1 to %d", most)
	all := slices.Collect(puzzle.Between(1, most).All())
	if slices.ContainsFunc(all, func(v puzzle.Value) bool { return d.symbol(v) != strconv.Itoa(int(v)) }) {
		values = fmt.Sprintf("%s (for 1 to %d)", d.list(all), most)
	}
	units := "row and column"
	switch {
	case d.Shape.Kind == puzzle.KindMagic:
		return fmt.Sprintf("Use %s once each, so that every row, every column and both diagonals add up to %d.", values, n*(n*n+1)/2)
	case d.has(rules.Regions):
		units = "row, column and region"
	case d.Shape.Kind == puzzle.KindSudoku:
		units = "row, column and box"
	}
	return fmt.Sprintf("Fill every %s with %s, once each.", units, values)
}
