package links

import "encoding/json"

// Extras are what a record hands on from one link to the next, and has no field for.
// A format.Record carries them packed, so that they can change without changing its API.
type Extras struct {
	Fog     string   `json:"fog,omitzero"`     // as in Imported
	Skipped []string `json:"skipped,omitzero"` // as in Imported
	// FromJSON says that the fog and the record's prose were read from this program's
	// JSON, and not from a link.
	FromJSON bool `json:"from_json,omitzero"`
}

// Pack returns e as text, which is empty for the zero Extras.
func (e Extras) Pack() string {
	if e.Fog == "" && e.Skipped == nil && !e.FromJSON {
		return ""
	}
	packed, _ := json.Marshal(e) // Strings and a bool cannot fail.
	return string(packed)
}

// UnpackExtras undoes Pack. Any other text holds no extras.
func UnpackExtras(packed string) Extras {
	if packed == "" {
		return Extras{}
	}
	var e Extras
	if err := json.Unmarshal([]byte(packed), &e); err != nil {
		return Extras{}
	}
	e.Fog, _ = FogIn(e.Fog) // It is spliced into JSON, so what is not fog is dropped.
	return e
}
