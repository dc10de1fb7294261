package picture

import (
	"slices"
	"strings"

	"satgrid/internal/rules"
)

// A paragraph is text under a puzzle.
type paragraph struct {
	text   string
	bullet string // its colour, which may be that of a line; or empty for none
	// isHeading says that it is bold, and stays with the paragraph after it.
	isHeading bool
}

// A passage is paragraphs that make sense only together.
type passage []paragraph

func (p passage) equal(other passage) bool { return slices.Equal(p, other) }

// isAmong reports whether one of some passages has the same words as p.
func (p passage) isAmong(all []passage) bool { return slices.ContainsFunc(all, p.equal) }

// instructions tell the rules to someone who does not know them.
func (d *drawing) instructions() []passage {
	all := []passage{{{text: d.task()}}}
	said := map[string]bool{}
	for _, k := range d.kinds {
		p := d.describe(k)
		if !said[p.text] {
			said[p.text] = true
			all = append(all, passage{p})
		}
	}
	for _, remark := range d.remarks() {
		all = append(all, passage{{text: remark, bullet: ink}})
	}
	if len(d.own) > 0 {
		all = append(all, d.ownInstructions())
	}
	if words := d.settersWords(); words != nil {
		all = append(all, words)
	}
	return all
}

// settersWords returns a heading, and a paragraph for each line of the rules that the setter wrote.
func (p Picture) settersWords() passage {
	var words passage
	for line := range strings.Lines(p.Prose) {
		if text := clean(line); text != "" {
			words = append(words, paragraph{text: text})
		}
	}
	if words == nil {
		return nil
	}
	return slices.Insert(words, 0, paragraph{text: "In the setter's words", isHeading: true})
}

// describe explains a kind of rule, after its name unless the figure is familiar.
func (d *drawing) describe(k kind) paragraph {
	p := paragraph{text: d.says(k), bullet: ink}
	if k.isFamiliar() {
		return p
	}
	p.text = capitalised(k.name()) + ": " + p.text
	if k.isColoured() {
		p.bullet = k.look().Colour
	}
	return p
}

// says explains a kind of rule. Those that puzzle books have their own words for get those.
func (d *drawing) says(k kind) string {
	switch k.word {
	case kenKen:
		return d.kenKenSays()
	case "skyscraper":
		return "Each number is the height of a building. A clue outside counts the buildings that are seen " +
			"from there, along its row or column. A building hides those behind it that are no taller."
	}
	return rules.Says(d.Shape, k.lines)
}

// remarks returns the sentences that keep a reader from misreading the picture.
func (d *drawing) remarks() []string {
	var remarks []string
	if d.hasKind("white", "black") && !d.hasDotlessRule() {
		remarks = append(remarks, "Not every possible dot need be shown.")
	}
	if d.hasKind("skyscraper") && d.Shape.Digit(1) == 0 {
		remarks = append(remarks, "A skyscraper clue does not count a 0.")
	}
	if d.showsMarks() {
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
	return slices.ContainsFunc(d.kinds, func(k kind) bool { return slices.Contains(words, k.word) })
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
