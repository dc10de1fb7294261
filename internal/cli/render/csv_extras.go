package render

import (
	"slices"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
)

// This file has the columns for what a record has beside its puzzle. They come last,
// so that the others are in the same places for any input.

// memberPrefix sets the name of a JSON member apart from a column of this program's.
const memberPrefix = "input_"

var (
	titleColumn  = column{name: notation.Title, value: titleField}
	authorColumn = column{name: notation.Author, value: authorField}
)

func titleField(t *job.Task, _ *job.Answer) string  { return t.Record.Title }
func authorField(t *job.Task, _ *job.Answer) string { return t.Record.Author }

// creditColumns returns those for a title and an author that are in no field of the first record.
func creditColumns(first *job.Task) []column {
	settings := first.Settings
	if !settings.Question.GivesPuzzle() && !isJSONObject(first) {
		return nil
	}
	hasTitle := settings.Title != "" || needsColumn(first, first.Record.Title)
	hasAuthor := settings.Author != "" || needsColumn(first, first.Record.Author)
	// Any heading or comment can be a title, so one alone must not change a script's columns.
	mayWiden := hasAuthor || settings.InFull() || isJSONObject(first)

	var columns []column
	if hasTitle && mayWiden {
		columns = append(columns, titleColumn)
	}
	if hasAuthor {
		columns = append(columns, authorColumn)
	}
	return columns
}

// needsColumn reports whether t's fields lack a value that is not empty.
func needsColumn(t *job.Task, value string) bool {
	return value != "" && !slices.Contains(t.Written().Fields, value)
}

// isJSONObject reports whether t's fields are the members of an object.
func isJSONObject(t *job.Task) bool {
	table := t.Written().Table
	return table != nil && table.Puzzle < 0
}

// memberNames returns the keys of t's fields, if they are the members of an object.
func memberNames(t *job.Task) []string {
	if !isJSONObject(t) {
		return nil
	}
	var names []string
	for _, field := range newJSONFields(t.Written()) {
		names = append(names, field.name)
	}
	return names
}

// memberHeading returns the name of a member's column, which cannot pass for one that is taken.
func memberHeading(name string, taken []string) string {
	if strings.HasPrefix(name, ownPrefix) {
		name = memberPrefix + name
	}
	return unusedName(name, memberPrefix, taken)
}

// valueOf returns the value of the field with a name, or "".
func (fields jsonFields) valueOf(name string) string {
	for _, field := range fields {
		if field.name == name {
			return field.value
		}
	}
	return ""
}

// lacksColumnsFor reports whether t has a field with no place in the table.
func (p *csvPrinter) lacksColumnsFor(t *job.Task) bool {
	if t.Written().Table == p.input {
		return false
	}
	return slices.ContainsFunc(newJSONFields(t.Written()), func(field jsonField) bool {
		isInTable := p.input != sourceAndPuzzle && slices.Contains(p.input.Columns, field.name)
		hasColumn := isInTable || slices.Contains(p.members, field.name)
		return field.value != "" && !hasColumn
	})
}

// omitted names the parts of t's record that its row leaves out.
func (p *csvPrinter) omitted(t *job.Task) []string {
	r := t.Record
	r.Title = "" // These two depend on the columns, and the rest is as in a line.
	r.Author = ""
	parts := omittedFrom(format.Line, t.Settings, r)
	for _, credit := range []column{titleColumn, authorColumn} {
		hasColumn := slices.ContainsFunc(p.results, func(c column) bool { return c.name == credit.name })
		if !hasColumn && needsColumn(t, credit.value(t, nil)) {
			parts = append(parts, credit.name)
		}
	}
	return parts
}
