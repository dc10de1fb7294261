package format

import (
	"bytes"
	"encoding/json"

	"satgrid/internal/rules"
)

// This file keeps the members of a JSON object, such as an id, as the other fields
// of a table's row are kept.

// ownMembers are the members of this program's JSON that are written anew each time.
var ownMembers = map[string]bool{
	"source": true, "status": true, "author": true, "fields": true, "other": true, "notes": true, "stats": true,
}

// keepMember gives d a field for a member of its object, unless the record itself
// has what that member says.
func (d *draft) keepMember(object, member *node, m meaning) {
	switch {
	case member.key == "fields" && member.kind == objectNode:
		d.keepEarlierFields(member)
	case ownMembers[member.key] && object.isOwnOutput():
		return
	case member.isScalar() && staysBesidePuzzle(member.key, m):
		d.addField(member.key, member.text)
	case m == authorMeaning, m == otherMeaning && !member.isMarks():
		d.keepAsJSON(member)
	}
}

// keepEarlierFields keeps what an earlier run has put under "fields".
func (d *draft) keepEarlierFields(fields *node) {
	for _, field := range fields.items {
		if field.isScalar() && staysBesidePuzzle(field.key, meaningOf(field.key)) {
			d.addField(field.key, field.text)
		}
	}
}

// staysBesidePuzzle reports whether a value is kept under its key. A "name" is the
// title, but may be an id as well.
func staysBesidePuzzle(key string, m meaning) bool {
	switch m {
	case otherMeaning, solutionMeaning, authorMeaning:
		return true
	case titleMeaning:
		return keyOf(key) == "name"
	}
	return false
}

// keepAsJSON keeps a list or an object as its text. One that may hold a rule has been
// applied or noted, and in a column of its own it would be refused.
func (d *draft) keepAsJSON(member *node) {
	if _, likeness := ruleAmong(member.raw); likeness != rules.Unlike {
		return
	}
	var compact bytes.Buffer
	if err := json.Compact(&compact, []byte(member.raw)); err == nil {
		d.addField(member.key, compact.String())
	}
}

// addField adds a field, unless d has those of a table's row.
func (d *draft) addField(name, value string) {
	if d.Table == nil {
		d.Table = &Table{Puzzle: -1}
	}
	if d.Table.Puzzle < 0 {
		d.Table.Columns = append(d.Table.Columns, name)
		d.Fields = append(d.Fields, value)
	}
}
