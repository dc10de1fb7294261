package format

import (
	"encoding/json"

	"satgrid/internal/links"
	"satgrid/internal/text/notation"
)

func (r Record) marshalJSON() ([]byte, error) {
	fog, err := links.FogIn(r.fog())
	if err != nil {
		return nil, err
	}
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
		Fog:        json.RawMessage(fog),
	}
	if r.InFull {
		object.Solution = notation.JSONGrid(r.Solution, r.boardShape())
	}
	text, err := json.Marshal(object)
	return append(text, '\n'), err
}
