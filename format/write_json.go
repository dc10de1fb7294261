package format

import (
	"encoding/json"

	"satgrid/internal/text/notation"
)

func (r Record) marshalJSON(withSolution bool) ([]byte, error) {
	object := struct {
		*notation.JSONPuzzle
		Title    string          `json:"title,omitzero"`
		Author   string          `json:"author,omitzero"`
		Prose    string          `json:"prose,omitzero"`
		Fog      json.RawMessage `json:"fog,omitempty"`
		Solution json.RawMessage `json:"solution,omitzero"`
	}{
		JSONPuzzle: notation.NewJSONPuzzle(r.Shape, r.Clues, r.Marks, r.RuleLines()),
		Title:      r.Title,
		Author:     r.Author,
		Prose:      r.Prose,
		Fog:        json.RawMessage(r.fog()),
	}
	if withSolution {
		object.Solution = notation.JSONGrid(r.Solution, r.boardShape())
	}
	text, err := json.Marshal(object)
	return append(text, '\n'), err
}
