package render

import (
	"encoding/json"
	"strings"
	"testing"

	"satgrid/format"
	"satgrid/internal/cli/job"
)

func TestAPuzzleInJSONHasTheMembersThatFormatWrites(t *testing.T) {
	for name, text := range map[string]string{
		"classic":       "1...........2...\n",
		"titled":        "Monday\n1 0 0 0\n0 0 0 0\n0 0 0 0\n2 0 0 0\ncage 7 r1c2 r1c3\n",
		"unusual boxes": strings.Repeat(".", 36) + "\nbox 3x2\nantiking\n",
		"latin":         "1...........2...\nkind latin\n",
		"marks":         `{"puzzle":[[0,0],[0,0]],"kind":"latin","marks":[[[1],[1,2]],[[1,2],[1,2]]]}`,
	} {
		t.Run(name, func(t *testing.T) {
			record, err := format.Parse(text)
			if err != nil {
				t.Fatal(err)
			}
			var written, printed strings.Builder
			if err := format.NewWriter(&written, format.JSON).Write(record); err != nil {
				t.Fatal(err)
			}
			task := job.NewTask(&job.Settings{Question: job.Convert}, 1, record, nil)
			if err := newJSONPrinter(&printed).Answer(task, job.Answer{Status: job.OK}); err != nil {
				t.Fatal(err)
			}
			got := members(t, printed.String())
			for key, want := range members(t, written.String()) {
				if string(got[key]) != string(want) {
					t.Errorf("%q is %s, want %s", key, got[key], want)
				}
			}
		})
	}
}

func members(t *testing.T, object string) map[string]json.RawMessage {
	t.Helper()
	var byKey map[string]json.RawMessage
	if err := json.Unmarshal([]byte(object), &byKey); err != nil {
		t.Fatal(err)
	}
	return byKey
}
