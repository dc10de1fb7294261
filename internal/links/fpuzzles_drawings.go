package links

import (
	"encoding/json"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
)

// A drawing may be the picture of a rule that is there, or it may stand for a
// rule that is told only in words. This file finds the second sort, which is
// called stray, so that a note can say that the puzzle may have more to it.

// drawingKeys are the keys that hold drawings.
var drawingKeys = []string{"line", "circle", "rectangle", "text", "cage"}

// A drawing is an item of one of the drawingKeys, as it is read.
type drawing struct {
	Cells    []string
	Lines    [][]string
	Value    scalar
	OutlineC scalar // the colour of its outline

	// Any of these says that it is the picture of a rule.
	FromConstraint  scalar
	IsNewConstraint bool
	IsLLConstraint  bool

	unreadable bool // it stands for items that could not be decoded
}

// drawings returns the items of a key, as far as they can be made out.
func (doc document) drawings(key string) []drawing {
	var all []drawing
	if err := decodeIfAny(doc[key], &all); err != nil {
		all = append(all, drawing{unreadable: true})
	}
	return all
}

// noShade matches white, alone or in a list.
var noShade = lazy.Regexp(`(?i)^[\[\s]*"#f{6}"[\]\s]*$`)

// isShade reports whether the colours of a cell set it apart.
func isShade(colours json.RawMessage) bool {
	return !isEmpty(colours) && !noShade().Match(colours)
}

var cellInJSON = lazy.Regexp(`[Rr]\d+[Cc]\d+`)

// markPictured records the cells that the value of a key names.
func (r *reading) markPictured(raw json.RawMessage) {
	for _, name := range cellInJSON().FindAllString(string(raw), -1) {
		if c, err := rules.ParseCell(strings.ToLower(name)); err == nil {
			r.pictured[c] = true
		}
	}
}

func (r *reading) isPictured(cellName string) bool {
	c, err := rules.ParseCell(strings.ToLower(cellName))
	return err == nil && r.pictured[c]
}

// strayDrawings returns the kinds of drawing that belong to no rule.
func (r *reading) strayDrawings() []string {
	var kinds []string
	for _, key := range drawingKeys {
		if slices.ContainsFunc(r.doc.drawings(key), func(d drawing) bool { return r.isStray(key, d) }) {
			kinds = append(kinds, key)
		}
	}
	if r.shaded {
		kinds = append(kinds, "cell colour")
	}
	return kinds
}

func (r *reading) isStray(key string, d drawing) bool {
	switch {
	case d.unreadable:
		return true
	case key == "cage" && (d.isSetting() || d.isFog()):
		return false
	case key == "text" && d.Value == "":
		return false
	}
	claimsRule := d.FromConstraint != "" || d.IsNewConstraint || d.IsLLConstraint
	for _, name := range append(slices.Concat(d.Lines...), d.Cells...) {
		// A picture can outlive its rule, in an editor that does not know the key.
		if !claimsRule || !r.isPictured(name) {
			return true
		}
	}
	return false
}

func (d drawing) isSetting() bool {
	_, _, ok := d.setting()
	return ok
}

// isFog reports whether a cage says where fog is, or where it is lifted.
func (d drawing) isFog() bool {
	label := string(d.Value)
	return strings.EqualFold(label, "FOW") || strings.EqualFold(label, "FOGLIGHT")
}
