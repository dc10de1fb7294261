package picture

import (
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/rules"
)

// This file writes out the rules of the user's own making, which have no figure.

// These limits keep a picture to a size that viewers can open, and a puzzle's rules
// to some pages of a booklet.
const (
	mostWrittenRules = 500
	mostWrittenBytes = 40_000
)

// A writtenRule is text that stands for a rule under the grid.
type writtenRule struct {
	text  string
	fault bool
}

// writtenRules returns each different rule of the user's own, whole and in order.
// Those past the limits are left out, and a last entry counts them.
func (d *drawing) writtenRules() []writtenRule {
	isFault := map[string]bool{}
	var texts []string
	for _, r := range d.own {
		text := r.String()
		if _, seen := isFault[text]; !seen {
			texts = append(texts, text)
		}
		isFault[text] = isFault[text] || r.fault
	}

	var written []writtenRule
	room := mostWrittenBytes
	for _, text := range texts {
		if len(written) < mostWrittenRules && len(text) <= room {
			written = append(written, writtenRule{text: text, fault: isFault[text]})
			room -= len(text)
		}
	}
	if leftOut := len(texts) - len(written); leftOut > 0 {
		note := fmt.Sprintf("There is no room for %d of the %d rules: see the puzzle's text.", leftOut, len(texts))
		written = append(written, writtenRule{text: note})
	}
	return written
}

// ownInstructions say how to read the rules of the user's own, and then list them.
func (d *drawing) ownInstructions() passage {
	howToRead := "These rules hold as written, where r2c3 is the number in row 2, column 3."
	var moving []rules.Line
	for _, r := range d.own {
		moving = append(moving, everywheres(r.Line)...)
	}
	if moving != nil {
		howToRead += " " + rules.Says(d.Shape, moving)
	}
	wraps := func(l rules.Line) bool { return strings.HasPrefix(l.String(), "everywhere wrapped ") }
	if slices.ContainsFunc(moving, wraps) {
		howToRead += ` With "wrapped", opposite edges are joined.`
	}
	all := passage{{text: howToRead}}
	for _, r := range d.writtenRules() {
		all = append(all, paragraph{text: r.text, bullet: ink})
	}
	return all
}

// everywheres returns the "everywhere" rules among a line and those that it is made of.
func everywheres(l rules.Line) []rules.Line {
	if l.Word == "everywhere" {
		return []rules.Line{l}
	}
	var found []rules.Line
	for _, operand := range l.Operands {
		found = append(found, everywheres(operand)...)
	}
	return found
}
