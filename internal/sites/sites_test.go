package sites_test

import (
	"slices"
	"testing"

	"satgrid/generate"
	"satgrid/internal/sites"
)

// The sites themselves are tested against brute force in package explain.
func TestKindsAreThoseThatGenerateDraws(t *testing.T) {
	got := append(sites.Kinds(), "jigsaw") // which is no addition to a draft
	want := generate.Drawable()
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
