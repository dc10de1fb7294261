package render

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"satgrid/generate"
	"satgrid/internal/cli/job"
	"satgrid/internal/text/notation"
	"satgrid/solving"
)

// A jsonAnswer is a line of --format json, as docs/commands.md describes it.
// A nil slice is left out, whereas an empty one is printed as [].
type jsonAnswer struct {
	Solutions []jsonGrid `json:"solutions,omitzero"` // only ever empty; see jsonPrinter

	Source   string     `json:"source"`
	Status   string     `json:"status"`
	Title    string     `json:"title,omitzero"`
	Author   string     `json:"author,omitzero"`
	Fields   jsonFields `json:"fields,omitempty"`
	Solution jsonGrid   `json:"solution,omitzero"`
	Other    jsonGrid   `json:"other,omitzero"`
	Count    *int       `json:"count,omitzero"`
	Complete *bool      `json:"complete,omitzero"`

	*jsonEstimate
	*jsonExplanation
	*jsonSteps

	Level  generate.Level `json:"level,omitzero"`
	Score  float64        `json:"score,omitzero"`
	Reason string         `json:"reason,omitzero"`
	Notes  []string       `json:"notes,omitzero"`
	Stats  *jsonStats     `json:"stats,omitzero"`
	Error  string         `json:"error,omitzero"`

	*notation.JSONPuzzle
	Prose string          `json:"prose,omitzero"`
	Fog   json.RawMessage `json:"fog,omitempty"`
}

// A jsonGrid is a grid as its rows.
type jsonGrid = json.RawMessage

func newJSONAnswer(t *job.Task, a *job.Answer) *jsonAnswer {
	out := &jsonAnswer{
		Source:   a.Source(t).String(),
		Status:   a.Status.Word(),
		Title:    t.Record.Title,
		Author:   t.Record.Author,
		Fields:   newJSONFields(t.Written()),
		Solution: notation.JSONGrid(a.Solution, t.Board()),
		Other:    notation.JSONGrid(a.Other, t.Board()),
		Level:    a.Rating.Level,
		Score:    a.Rating.Score,
		Notes:    a.Notes,
		Stats:    newJSONStats(a.Stats),
		Error:    a.Fault(),
	}
	if a.Status == job.Wrong {
		out.Reason = a.Message
	}
	question := t.Settings.Question
	switch {
	case question == job.Count && a.Status != job.Refused:
		out.Count = new(a.Count)
		out.Complete = new(a.Complete)
	case a.Estimation != nil:
		out.jsonEstimate = newJSONEstimate(a)
	case question == job.Explain:
		out.jsonExplanation = newJSONExplanation(t, a)
	case question.GivesSteps() && a.Status != job.Refused:
		out.jsonSteps = newJSONSteps(t, a)
	case question.GivesPuzzle() && a.Status == job.OK:
		r := &t.Record
		out.JSONPuzzle = notation.NewJSONPuzzle(r.Shape, r.Clues, r.Marks, r.RuleLines())
		out.Prose = r.Prose
		out.Fog = json.RawMessage(fogOf(t))
	}
	return out
}

// jsonFields are the columns of a table's row, but for its puzzle. They are printed as an
// object in their own order, which a map would lose.
type jsonFields []jsonField

type jsonField struct{ name, value string }

func newJSONFields(w *job.Written) jsonFields {
	var fields jsonFields
	for i, value := range w.Fields {
		if i != w.Table.Puzzle {
			fields = append(fields, jsonField{name: fieldName(w.Table.Columns, i), value: value})
		}
	}
	return fields
}

// fieldName returns the name of the i-th column. If it has none, or an earlier column has
// the same, it returns its number from 1.
func fieldName(columns []string, i int) string {
	if i < len(columns) && !slices.Contains(columns[:i], columns[i]) {
		return columns[i]
	}
	return strconv.Itoa(i + 1)
}

// MarshalJSON implements json.Marshaler. Its caller removes the line ends that Encode adds.
func (fields jsonFields) MarshalJSON() ([]byte, error) {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	object.WriteByte('{')
	for i, field := range fields {
		if i > 0 {
			object.WriteByte(',')
		}
		encoder.Encode(field.name) // a string in a buffer cannot fail
		object.WriteByte(':')
		encoder.Encode(field.value)
	}
	object.WriteByte('}')
	return object.Bytes(), nil
}

type jsonStats struct {
	Formulas  int         `json:"formulas"`
	Variables int         `json:"variables"`
	Clauses   int         `json:"clauses"`
	Calls     int         `json:"calls"`
	Conflicts *int        `json:"conflicts"` // null if a solver did not say
	Seconds   jsonSeconds `json:"seconds"`
}

type jsonSeconds struct {
	Presolve float64 `json:"presolve"`
	Encode   float64 `json:"encode"`
	Solve    float64 `json:"solve"`
	Decode   float64 `json:"decode"`
}

func newJSONStats(s *solving.Stats) *jsonStats {
	if s == nil {
		return nil
	}
	out := &jsonStats{
		Formulas:  s.Formulas,
		Variables: s.Variables,
		Clauses:   s.Clauses,
		Calls:     s.Calls,
		Seconds: jsonSeconds{
			Presolve: s.Presolve.Seconds(),
			Encode:   s.Encode.Seconds(),
			Solve:    s.Solve.Seconds(),
			Decode:   s.Decode.Seconds(),
		},
	}
	if s.Uncounted == 0 {
		out.Conflicts = &s.Conflicts
	}
	return out
}
