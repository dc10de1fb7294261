package render

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"satgrid/format"
	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/puzzle"
)

type rows = [][]puzzle.Value

type jsonAnswer struct {
	Source         string          `json:"source"`
	Status         string          `json:"status"`
	Title          string          `json:"title,omitzero"`
	Fields         json.RawMessage `json:"fields,omitzero"`
	Solution       rows            `json:"solution,omitzero"`
	Other          rows            `json:"other,omitzero"`
	Count          *int            `json:"count,omitzero"`
	Complete       *bool           `json:"complete,omitzero"`
	Conflict       *jsonConflict   `json:"conflict,omitzero"`
	Suspects       []string        `json:"suspects,omitzero"`
	Candidates     [][]puzzle.Set  `json:"candidates,omitzero"`
	Additions      []jsonClue      `json:"additions,omitzero"`
	Redundant      []string        `json:"redundant,omitzero"`
	RedundantRules []string        `json:"redundant_rules,omitzero"`
	Fixes          []jsonClue      `json:"fixes,omitzero"`
	Level          generate.Level  `json:"level,omitzero"`
	Score          float64         `json:"score,omitzero"`
	Reason         string          `json:"reason,omitzero"`
	Notes          []string        `json:"notes,omitzero"`
	Stats          *jsonStats      `json:"stats,omitzero"`
	Error          string          `json:"error,omitzero"`
}

type jsonConflict struct {
	Cells []string `json:"cells"`
	Rules []string `json:"rules"`
}

type jsonClue struct {
	Cell  string       `json:"cell"`
	Value puzzle.Value `json:"value"`
}

type jsonPrinter struct {
	out io.Writer
	// listing says that the line has begun, with an open array of solutions:
	// they are printed as they are found, yet a puzzle has only one line.
	listing bool
}

const listStart = `{"solutions":[`

func (p *jsonPrinter) Listed(_ *job.Task, part job.Answer) error {
	before := listStart
	if p.listing {
		before = ","
	}
	p.listing = true
	text, err := json.Marshal(part.Solution.Rows())
	if err == nil {
		_, err = p.out.Write(append([]byte(before), text...))
	}
	return err
}

func (p *jsonPrinter) Answer(t *job.Task, a job.Answer) error {
	text, err := json.Marshal(newJSONAnswer(t, a))
	if err != nil {
		return err
	}
	if p.listing {
		text = append([]byte("],"), text[1:]...)
	} else if t.Settings.List && a.Status != job.Refused {
		text = append([]byte(listStart+"],"), text[1:]...)
	}
	if t.Settings.Question.GivesPuzzle() && a.Status == job.OK {
		untitled, object := t.Record, new(bytes.Buffer)
		untitled.Title = ""
		if err := format.NewWriter(object, format.JSON).Write(untitled); err != nil {
			return err
		}
		text = append(append(text[:len(text)-1], ','), bytes.TrimSpace(object.Bytes()[1:])...)
	}
	p.listing = false
	_, err = p.out.Write(append(escapeControls(text), '\n'))
	return err
}

// escapeControls escapes DEL and the C1 controls, which encoding/json lets
// through and a terminal may obey.
func escapeControls(text []byte) (escaped []byte) {
	if bytes.IndexByte(text, 0x7f) < 0 && bytes.IndexByte(text, 0xc2) < 0 {
		return text
	}
	for _, r := range string(text) {
		if unicode.IsControl(r) {
			escaped = fmt.Appendf(escaped, `\u%04x`, r)
		} else {
			escaped = utf8.AppendRune(escaped, r)
		}
	}
	return escaped
}

// jsonFields returns the other columns of a row, in their order.
func jsonFields(w *job.Written) (object json.RawMessage) {
	for i, value := range w.Fields {
		name := strconv.Itoa(i + 1)
		if columns := w.Table.Columns; i < len(columns) && !slices.Contains(columns[:i], columns[i]) {
			name = columns[i]
		}
		if i != w.Table.Puzzle {
			member, _ := json.Marshal(map[string]string{name: value}) // strings cannot fail
			object = append(append(object, ','), member[1:len(member)-1]...)
		}
	}
	if object != nil {
		object[0] = '{'
		object = append(object, '}')
	}
	return object
}

func (p *jsonPrinter) Close() error { return nil }

func newJSONAnswer(t *job.Task, a job.Answer) jsonAnswer {
	out := jsonAnswer{
		Source:   a.Source(t).String(),
		Title:    t.Record.Title,
		Fields:   jsonFields(t.Written()),
		Notes:    a.Notes,
		Status:   a.Status.Word(),
		Solution: a.Solution.Rows(),
		Other:    a.Other.Rows(),
		Level:    a.Rating.Level,
		Score:    a.Rating.Score,
		Stats:    newJSONStats(a.Stats),
		Error:    a.Fault(),
	}
	if a.Status == job.Wrong {
		out.Reason = a.Message
	}
	if t.Settings.Question == job.Count && a.Status != job.Refused {
		out.Count, out.Complete = &a.Count, &a.Complete
	}
	if t.Settings.Question != job.Explain {
		return out
	}
	switch e, shape := a.Explanation, t.Record.Shape; a.Status {
	case job.None:
		out.Conflict = &jsonConflict{names(e.Conflict.Cells), append([]string{}, a.RuleNames...)}
		out.Suspects = names(e.Suspects)
	case job.Multiple:
		out.Candidates = slices.Collect(slices.Chunk(e.Candidates, shape.Size))
		for _, c := range e.Additions {
			out.Additions = append(out.Additions, jsonClue{c.String(), a.Solution[shape.Index(c)]})
		}
		if t.Settings.Fixes {
			out.Fixes = make([]jsonClue, len(a.Fixes))
		}
		for i, fix := range a.Fixes {
			out.Fixes[i] = jsonClue{fix.Cell.String(), fix.Value}
		}
	case job.OneSolution:
		out.Redundant, out.RedundantRules = names(e.Redundant), redundantRules(t, a)
	}
	return out
}
