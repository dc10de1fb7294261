package links

import (
	"encoding/json"
	"errors"
	"slices"

	"satgrid/internal/geometry"
)

// Fog hides cells until the player has entered right digits. It has no bearing on the
// solution, so it is not interpreted, only carried from one link to the next.

// foglight is the key of the cells that are clear from the start. In the list
// "negative" it says that there is fog, even if no cell is clear.
const foglight = "foglight"

// A fog is the part of an f-puzzles document that is about fog.
type fog struct {
	FogOfWar json.RawMessage   `json:"fogofwar,omitzero"`
	Lights   json.RawMessage   `json:"foglight,omitzero"`
	Triggers json.RawMessage   `json:"triggereffect,omitzero"`
	Cages    []json.RawMessage `json:"cage,omitzero"`
	Negative []string          `json:"negative,omitzero"`
}

// fogIn returns the fog of a document, and nothing else that is in it.
func fogIn(doc document) fog {
	unlessEmpty := func(key string) json.RawMessage {
		if isEmpty(doc[key]) {
			return nil
		}
		return doc[key]
	}
	f := fog{
		FogOfWar: unlessEmpty("fogofwar"),
		Lights:   unlessEmpty(foglight),
		Triggers: unlessEmpty("triggereffect"),
	}
	// A key that is no list holds no fog, and the import reports it.
	var cages []json.RawMessage
	_ = decodeIfAny(doc["cage"], &cages)
	for _, raw := range cages {
		var cage drawing
		if decode(raw, &cage) == nil && cage.isFog() {
			f.Cages = append(f.Cages, raw)
		}
	}
	var negatives []string
	_ = decodeIfAny(doc["negative"], &negatives)
	if slices.Contains(negatives, foglight) {
		f.Negative = []string{foglight}
	}
	return f
}

// String returns f as a JSON object, or "" if there is no fog.
func (f fog) String() string {
	object, _ := json.Marshal(f) // Its parts are valid JSON.
	if isEmpty(object) {
		return ""
	}
	return string(object)
}

// FogIn returns the keys of a JSON object that are about fog, as Imported.Fog has them.
func FogIn(object string) (string, error) {
	f, err := parseFog(object)
	return f.String(), err
}

func parseFog(object string) (fog, error) {
	var doc document
	if err := decodeIfAny([]byte(object), &doc); err != nil {
		return fog{}, errors.New("the fog is not a JSON object")
	}
	return fogIn(doc), nil
}

// addTo adds the keys of f to a puzzle that is being written.
func (f fog) addTo(object writtenObject) {
	own := map[string]json.RawMessage{"fogofwar": f.FogOfWar, foglight: f.Lights, "triggereffect": f.Triggers}
	for key, raw := range own {
		if raw != nil {
			object[key] = raw
		}
	}
	for _, cage := range f.Cages {
		object.add("cage", cage)
	}
	for _, name := range f.Negative {
		object.add("negative", name)
	}
}

// readFog takes the cells that a constraint of Sudoku Maker leaves clear.
func (m *maker) readFog(c constraint) {
	var fields struct{ Cells []int }
	err := decode(c.raw, &fields)
	isOutside := func(n int) bool { return n < 0 || n >= len(m.Clues) }
	if err != nil || slices.ContainsFunc(fields.Cells, isOutside) {
		m.skip(skippedFog) // It is no rule, so the puzzle is not refused for it.
		return
	}
	m.hasFog = true
	for _, n := range fields.Cells {
		m.lights = append(m.lights, m.Shape.Cell(n))
	}
}

// readFogTriggers keeps the fog, but not what lifts it in other places than round a digit.
func (m *maker) readFogTriggers(constraint) {
	m.hasFog = true
	m.skip(skippedTriggers)
}

// fog returns the fog of all the constraints that have been read.
func (m *maker) fog() fog {
	switch {
	case !m.hasFog:
		return fog{}
	case len(m.lights) == 0:
		return fog{Negative: []string{foglight}}
	}
	lights, _ := json.Marshal(namesOf(geometry.WithoutRepeats(m.lights)...)) // Names cannot fail.
	return fog{Lights: lights}
}
