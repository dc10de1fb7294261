package links_test

import (
	"strings"
	"testing"

	"satgrid/internal/rules"
	"satgrid/internal/testkit"
	"satgrid/puzzle"
)

func apply(t *testing.T, shape puzzle.Shape, clues puzzle.Grid, lines ...string) *puzzle.Puzzle {
	t.Helper()
	p, err := rules.Apply(t.Context(), testkit.New(t, shape, clues), lines)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %s", err, want)
	}
}
