package render

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/puzzle"
)

// A csvPrinter prints a row for each puzzle: the input's own fields, the results, and
// then the columns of csv_extras.go.
// The first puzzle fixes the columns. Unlike encoding/csv, it needs no copy of a row, and
// guards against formulas.
type csvPrinter struct {
	out     io.Writer
	show    bool
	input   *format.Table // the columns that come from the input; nil until the header is printed
	results []column
	members []string // the keys of the JSON members that have a column
	buf     []byte
}

// sourceAndPuzzle stands for the table of an input that has none.
var sourceAndPuzzle = &format.Table{Columns: []string{"source", "puzzle"}, Puzzle: 1}

// ownPrefix sets the name of a result apart from a column of the input.
const ownPrefix = "satgrid_"

func (p *csvPrinter) Listed(*job.Task, puzzle.Grid) error {
	return errors.New("a list of solutions has no place in a table")
}

func (p *csvPrinter) Close() error { return nil }

func (p *csvPrinter) Answer(t *job.Task, a job.Answer) error {
	p.buf = p.buf[:0]
	if p.input == nil {
		p.chooseColumns(t)
		p.header()
	}
	for i := range p.input.Columns {
		p.field(p.inputField(t, &a, i))
	}
	for _, c := range p.results {
		p.field(c.value(t, &a))
	}
	if p.members != nil {
		fields := newJSONFields(t.Written())
		for _, name := range p.members {
			p.field(fields.valueOf(name))
		}
	}
	p.endRow()
	_, err := p.out.Write(p.buf)
	return err
}

func (p *csvPrinter) chooseColumns(first *job.Task) {
	inputIsTable := first.Written().Table != nil && !isJSONObject(first)
	p.input = sourceAndPuzzle
	if inputIsTable {
		p.input = first.Written().Table
	}
	p.results = []column{statusColumn}
	p.results = append(p.results, resultColumns(first.Settings.Question, p.show, inputIsTable)...)
	if first.Settings.Solution {
		p.results = append(p.results, solutionColumn)
	}
	p.results = append(p.results, errorColumn)
	p.results = append(p.results, creditColumns(first)...)
	p.members = memberNames(first)
}

func (p *csvPrinter) header() {
	names := slices.Clone(p.input.Columns)
	for _, c := range p.results {
		names = append(names, unusedName(c.name, ownPrefix, names))
	}
	for _, name := range p.members {
		names = append(names, memberHeading(name, names))
	}
	for _, name := range names {
		p.field(name)
	}
	p.endRow()
}

// unusedName adds a prefix to a name until it differs from all that are taken.
func unusedName(name, prefix string, taken []string) string {
	isSame := func(other string) bool { return strings.EqualFold(other, name) }
	for slices.ContainsFunc(taken, isSame) {
		name = prefix + name
	}
	return name
}

// inputField returns what goes in the i-th of the input's columns. A record from another
// table gives its field of that name, and one from no table gives only its puzzle.
func (p *csvPrinter) inputField(t *job.Task, a *job.Answer, i int) string {
	written := t.Written()
	switch {
	case written.Table == p.input:
		return fieldAt(written.Fields, i)
	case i == p.input.Puzzle && t.Settings.Question.GivesPuzzle():
		return cellsField(t, a) // its rules have a column of their own
	case i == p.input.Puzzle:
		return wholePuzzle(t)
	case p.input == sourceAndPuzzle:
		return a.Source(t).String()
	case written.Table == nil:
		return ""
	default:
		return fieldAt(written.Fields, slices.Index(written.Table.Columns, p.input.Columns[i]))
	}
}

// fieldAt returns "" for a field that the row does not have.
func fieldAt(fields []string, i int) string {
	if i < 0 || i >= len(fields) {
		return ""
	}
	return fields[i]
}

// field appends a field and a comma.
func (p *csvPrinter) field(text string) {
	if looksLikeFormula(text) {
		text = "'" + text
	}
	if needsQuotes(text) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	p.buf = append(p.buf, text...)
	p.buf = append(p.buf, ',')
}

// endRow turns the comma after the last field into the end of the line.
func (p *csvPrinter) endRow() { p.buf[len(p.buf)-1] = '\n' }

// looksLikeFormula reports whether a spreadsheet would run text. A short number with a sign is
// safe, but a long one may be a puzzle with "-" for a blank, which it would round.
func looksLikeFormula(text string) bool {
	const maxNumberLength = 15
	text = strings.TrimLeft(text, " ")
	if text == "" {
		return false
	}
	switch text[0] {
	case '=', '+', '-', '@', '\t', '\r':
		_, err := strconv.ParseFloat(text, 64)
		return err != nil || len(text) > maxNumberLength
	default:
		return false
	}
}

// needsQuotes reports whether text has a quote, a control character or a separator. That
// includes the semicolon of other locales, at which a spreadsheet could start a formula.
func needsQuotes(text string) bool {
	for i := range len(text) {
		c := text[i]
		if c == ';' {
			return true
		}
		// This loop sees every byte of the output, and one test lets digits, dots and letters by.
		if c > ',' {
			continue
		}
		if c == ',' || c == '"' || c < ' ' {
			return true
		}
	}
	return false
}
