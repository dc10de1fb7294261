package render

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"satgrid/format"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
	"satgrid/puzzle"
)

// A csvPrinter prints a row for each puzzle. The first fixes the columns.
type csvPrinter struct {
	out     io.Writer
	show    bool
	own     *format.Table // the input's columns
	results []column
	buf     []byte
}

// A column is one of a command's results.
type column struct {
	name  string
	value func(*job.Task, *job.Answer) string
}

// sourceAndPuzzle stands for the table of an input that has none.
var sourceAndPuzzle = &format.Table{Columns: []string{"source", "puzzle"}, Puzzle: 1}

func (p *csvPrinter) Listed(*job.Task, job.Answer) error {
	return errors.New("a list of solutions has no place in a table")
}

func (p *csvPrinter) Close() error { return nil }

func (p *csvPrinter) Answer(t *job.Task, a job.Answer) error {
	if p.buf = p.buf[:0]; p.own == nil {
		p.header(t)
	}
	for i := range p.own.Columns {
		p.field(p.ownField(t, &a, i))
	}
	for _, c := range p.results {
		p.field(c.value(t, &a))
	}
	p.buf[len(p.buf)-1] = '\n'
	_, err := p.out.Write(p.buf)
	return err
}

func (p *csvPrinter) header(t *job.Task) {
	if p.own = t.Written().Table; p.own == nil || p.own.Puzzle < 0 {
		p.own = sourceAndPuzzle
	}
	p.results = p.resultColumns(t.Settings.Question)
	names := slices.Clone(p.own.Columns)
	for _, c := range p.results {
		for slices.ContainsFunc(names, func(taken string) bool { return strings.EqualFold(taken, c.name) }) {
			c.name = "satgrid_" + c.name
		}
		names = append(names, c.name)
	}
	for _, name := range names {
		p.field(name)
	}
	p.buf[len(p.buf)-1] = '\n'
}

// ownField returns a field of the input's row. A record from another table gives
// the field of that name, and one from no table gives only its puzzle.
func (p *csvPrinter) ownField(t *job.Task, a *job.Answer, i int) string {
	w, name := t.Written(), p.own.Columns[i]
	switch {
	case w.Table == p.own:
	case p.own == sourceAndPuzzle && i == 0:
		return a.Source(t).String()
	case i == p.own.Puzzle && !t.Settings.Question.GivesPuzzle():
		return wholePuzzle(t)
	case i == p.own.Puzzle:
		cells, _ := puzzleText(t, a)
		return cells
	case w.Table == nil:
		return ""
	default:
		i = slices.Index(w.Table.Columns, name)
	}
	if i < 0 || i >= len(w.Fields) {
		return ""
	}
	return w.Fields[i]
}

func (p *csvPrinter) resultColumns(question job.Question) []column {
	status := column{"status", func(_ *job.Task, a *job.Answer) string { return a.Status.Word() }}
	solution := column{"solution", func(t *job.Task, a *job.Answer) string { return gridText(t, a.Solution) }}
	other := column{"other", func(t *job.Task, a *job.Answer) string { return gridText(t, a.Other) }}
	rating := []column{
		{"level", func(_ *job.Task, a *job.Answer) string { return string(a.Rating.Level) }},
		{"score", func(_ *job.Task, a *job.Answer) string {
			return unless(a.Rating.Level == "", strconv.FormatFloat(a.Rating.Score, 'f', 1, 64))
		}},
	}
	var results []column
	switch question {
	case job.Smallest, job.Any:
		results = []column{solution}
	case job.Unique:
		if p.show {
			results = []column{solution, other}
		}
	case job.Count:
		results = []column{
			{"count", func(_ *job.Task, a *job.Answer) string { return unless(a.Status == job.Refused, strconv.Itoa(a.Count)) }},
			{"complete", func(_ *job.Task, a *job.Answer) string {
				return unless(a.Status == job.Refused, strconv.FormatBool(a.Complete))
			}},
		}
	case job.Explain:
		results = []column{{"explanation", explanationText}}
	case job.Check:
		results = []column{{"reason", func(_ *job.Task, a *job.Answer) string { return unless(a.Status != job.Wrong, a.Message) }}}
	case job.Rate:
		results = rating
	case job.Convert, job.Generate, job.Minimize:
		prefix := ""
		if p.own != sourceAndPuzzle { // the input's own may need flags to read
			prefix = "satgrid_"
			results = []column{{prefix + "puzzle", func(t *job.Task, a *job.Answer) string { cells, _ := puzzleText(t, a); return cells }}}
		}
		results = append(results, column{prefix + "rules", func(t *job.Task, a *job.Answer) string { _, rules := puzzleText(t, a); return rules }})
		if question == job.Generate {
			results = append(append(results, solution), rating...)
		}
	}
	fault := column{"error", func(_ *job.Task, a *job.Answer) string { return a.Fault() }}
	return slices.Concat([]column{status}, results, []column{fault})
}

func unless(empty bool, text string) string {
	if empty {
		return ""
	}
	return text
}

func explanationText(t *job.Task, a *job.Answer) string {
	if a.Explanation == nil {
		return ""
	}
	return strings.Join(sentences(t, *a), " ")
}

func gridText(t *job.Task, g puzzle.Grid) string {
	if g == nil {
		return ""
	}
	text := notation.AppendLine(nil, g, t.Record.Shape, notation.Style(t.Record.Style))
	return string(text[:len(text)-1])
}

// maxRuleLines keeps a quoted field within the lines that format.Read will join.
const maxRuleLines = 250

// wholePuzzle returns a field that reads back as t's puzzle: its cells on one line
// with its rule lines under them, or JSON if lines cannot hold it.
func wholePuzzle(t *job.Task) string {
	r := &t.Record
	if r.Clues == nil || len(r.Rules) == 0 && r.Marks == nil && r.Shape.Size > 3 && r.Shape == puzzle.Sudoku(r.Shape.Size) {
		return gridText(t, r.Clues)
	}
	if text := recordText(*r, format.Line); text != "" && len(r.Rules) <= maxRuleLines {
		return text
	}
	return recordText(*r, format.JSON)
}

// puzzleText returns, for a command that gives puzzles, the cells on one line and
// the rule lines on another.
func puzzleText(t *job.Task, a *job.Answer) (cells, rules string) {
	if !a.Status.Decided() {
		return "", ""
	}
	cells, rules, _ = strings.Cut(recordText(t.Record, format.Line), "\n")
	return cells, strings.ReplaceAll(rules, "\n", "; ")
}

// recordText returns "" if the layout cannot hold r.
func recordText(r format.Record, layout format.Layout) string {
	if r.Shape.Size < 4 {
		r.Style.Symbols = "" // so few letters would pass for a word
	}
	var text strings.Builder
	if format.NewWriter(&text, layout).Write(r) != nil {
		return ""
	}
	return strings.TrimSpace(text.String())
}

// field appends a field and a comma. Text that a spreadsheet would run as a
// formula gets an apostrophe. Unlike encoding/csv, this needs no copy of a row.
func (p *csvPrinter) field(text string) {
	if trimmed := strings.TrimLeft(text, " "); trimmed != "" && strings.IndexByte("=+-@\t\r", trimmed[0]) >= 0 {
		if _, err := strconv.ParseFloat(trimmed, 64); err != nil || len(trimmed) > 15 {
			text = "'" + text
		}
	}
	if needsQuotes(text) {
		text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	p.buf = append(append(p.buf, text...), ',')
}

// needsQuotes includes the separators of other locales, at which a spreadsheet
// could start a formula.
func needsQuotes(text string) bool {
	for i := range len(text) {
		if c := text[i]; c == ';' || c <= ',' && (c == ',' || c == '"' || c < ' ') {
			return true
		}
	}
	return false
}
