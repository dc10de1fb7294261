package links

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
)

// SudokuPad takes settings from the key "metadata", and from cages that cannot
// be seen and have a value such as "antiknight: true". Some settings are rules.

var (
	settingText = lazy.Regexp(`(?s)^(\w+):\s*(.*)$`)
	transparent = lazy.Regexp(`(?i)^(#[0-9a-f]{6}00|#[0-9a-f]{3}0|transparent|none)$`)
)

// setting returns the name and the text of a cage that is a setting.
func (d drawing) setting() (name, text string, ok bool) {
	match := settingText().FindStringSubmatch(string(d.Value))
	if match == nil {
		return "", "", false
	}
	visible := len(d.Cells) > 0 && !transparent().MatchString(string(d.OutlineC))
	if visible {
		return "", "", false
	}
	return match[1], match[2], true
}

// readSettings moves settings to the keys that mean the same.
func (r *reading) readSettings() error {
	var metadata document
	if err := decodeIfAny(r.doc["metadata"], &metadata); err != nil {
		return fmt.Errorf("metadata: %w", err)
	}
	if err := r.applySettings(metadata); err != nil {
		return err
	}
	return r.applySettings(r.settingsInCages())
}

// settingsInCages joins the texts of cages that have the same name, as lines.
func (r *reading) settingsInCages() document {
	texts := map[string][]string{}
	for _, cage := range r.doc.drawings("cage") {
		if name, text, ok := cage.setting(); ok {
			texts[name] = append(texts[name], text)
		}
	}
	settings := document{}
	for name, lines := range texts {
		settings[name] = jsonOf(strings.Join(lines, "\n"))
	}
	return settings
}

func (r *reading) applySettings(settings document) error {
	for _, name := range slices.Sorted(maps.Keys(settings)) {
		if err := r.applySetting(strings.ToLower(name), settings[name]); err != nil {
			return err
		}
	}
	return nil
}

func (r *reading) applySetting(name string, value json.RawMessage) error {
	if isEmpty(value) || strings.EqualFold(textOf(value), "false") {
		return nil
	}
	switch name {
	case "source", "customstyle":
		// These have no bearing on the solution.
	case "msgcorrect", "msgincorrect":
		r.skip(skippedMessages)
	case "title", "author", "solution":
		if isEmpty(r.doc[name]) {
			r.doc[name] = value
		}
	case "rules":
		r.doc["ruleset"] = jsonOf(textOf(r.doc["ruleset"]) + "\n" + textOf(value))
	case "antiknight", "antiking":
		r.doc[name] = jsonOf(true)
		return checkTrue(name, value)
	case "norowcol":
		r.isFree = true
		return checkTrue(name, value)
	default:
		r.notef("the setting %s is not known, and was not applied", rules.Quote(name))
	}
	return nil
}

// checkTrue returns an error unless a setting that is not false is true.
func checkTrue(name string, value json.RawMessage) error {
	unquoted := strings.Trim(string(value), `"`)
	if !strings.EqualFold(unquoted, "true") {
		return fmt.Errorf("the setting %q is neither true nor false", name)
	}
	return nil
}
