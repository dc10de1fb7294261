package links

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
)

// These are the parts of an f-puzzles puzzle that look like decoration, and may
// be more: drawings, and the settings that SudokuPad keeps among them.

var (
	settingText = lazy.Regexp(`(?s)^(\w+):\s*(.*)$`)
	transparent = lazy.Regexp(`(?i)^(#[0-9a-f]{6}00|#[0-9a-f]{3}0|transparent|none)$`)
	cellInJSON  = lazy.Regexp(`[Rr]\d+[Cc]\d+`)
	noShade     = lazy.Regexp(`(?i)^[\[\s]*"#f{6}"[\]\s]*$`)
)

// A drawing is an item of "line", "circle", "rectangle", "text" or "cage".
type drawing struct {
	Cells           []string
	Lines           [][]string
	Value, OutlineC scalar
	// Any of these says that it is the picture of a rule.
	FromConstraint                  scalar
	IsNewConstraint, IsLLConstraint bool
}

// drawings returns the items of a key. Any that it cannot make out are left
// without the mark of a rule, to be noted.
func (doc document) drawings(key string) []drawing {
	var all []drawing
	if decodeIfAny(doc[key], &all) != nil {
		return append(all, drawing{Cells: []string{""}, Value: "?"})
	}
	return all
}

// setting returns the name and the text of a cage that is a setting, or "".
func (d drawing) setting() (name, text string) {
	match := settingText().FindStringSubmatch(string(d.Value))
	if match == nil || len(d.Cells) > 0 && !transparent().MatchString(string(d.OutlineC)) {
		return "", ""
	}
	return match[1], match[2]
}

// readSettings moves settings to the keys that mean the same.
func (r *reading) readSettings() error {
	var settings document
	if err := decodeIfAny(r.doc["metadata"], &settings); err != nil {
		return fmt.Errorf("metadata: %w", err)
	}
	texts := map[string][]string{}
	for _, cage := range r.doc.drawings("cage") {
		if name, text := cage.setting(); name != "" {
			texts[name] = append(texts[name], text)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if err := r.set(name, settings[name]); err != nil {
			return err
		}
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		if err := r.set(name, jsonOf(strings.Join(texts[name], "\n"))); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) set(name string, value json.RawMessage) error {
	if empty().Match(value) || strings.EqualFold(textOf(value), "false") {
		return nil
	}
	switch name = strings.ToLower(name); name {
	case "author", "source", "msgcorrect", "msgincorrect", "customstyle":
	case "title", "solution":
		if empty().Match(r.doc[name]) {
			r.doc[name] = value
		}
	case "rules":
		r.doc["ruleset"] = jsonOf(textOf(r.doc["ruleset"]) + "\n" + textOf(value))
	case "antiknight", "antiking":
		if !strings.EqualFold(strings.Trim(string(value), `"`), "true") {
			return fmt.Errorf("the setting %q is neither true nor false", name)
		}
		r.doc[name] = jsonOf(true)
	case "norowcol":
		return errors.New(`the setting "norowcol" is not supported: rows and columns never have repeats`)
	default:
		r.notef("the setting %s is not known, and was not applied", rules.Quote(name))
	}
	return nil
}

func jsonOf[T string | bool](value T) json.RawMessage {
	raw, _ := json.Marshal(value) // which cannot fail for these types
	return raw
}

func isShade(colours json.RawMessage) bool {
	return !empty().Match(colours) && !noShade().Match(colours)
}

// markPictured records the cells that the value of a key names.
func (r *reading) markPictured(raw json.RawMessage) {
	for _, name := range cellInJSON().FindAllString(string(raw), -1) {
		c, _ := rules.ParseCell(strings.ToLower(name))
		r.pictured[c] = true
	}
}

// strayDrawings returns the kinds of drawing that belong to no rule.
func (r *reading) strayDrawings() (kinds []string) {
	for _, key := range []string{"line", "circle", "rectangle", "text", "cage"} {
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
	if name, _ := d.setting(); key == "cage" && (name != "" || isFog(d.Value)) {
		return false
	}
	if key == "text" && d.Value == "" {
		return false
	}
	marked := d.FromConstraint != "" || d.IsNewConstraint || d.IsLLConstraint
	// A picture can outlive its rule, in an editor that does not know the key.
	return slices.ContainsFunc(append(slices.Concat(d.Lines...), d.Cells...), func(name string) bool {
		c, err := rules.ParseCell(strings.ToLower(name))
		return !marked || err != nil || !r.pictured[c]
	})
}

func isFog(label scalar) bool {
	return strings.EqualFold(string(label), "FOW") || strings.EqualFold(string(label), "FOGLIGHT")
}
