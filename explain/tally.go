package explain

import (
	"maps"
	"slices"

	"satgrid/internal/sites"
	"satgrid/puzzle"
)

// A tally has, by their numbers, the lines of a site that the solutions so far keep to.
type tally struct {
	site  *sites.Site
	once  map[int]puzzle.Grid // with the one solution
	twice map[int]bool        // or more often, so that they are no fixes
}

func newTally(site *sites.Site) *tally {
	return &tally{site: site, once: map[int]puzzle.Grid{}, twice: map[int]bool{}}
}

// add counts a solution for a line, unless it has been counted before. It reports whether
// that told anything new.
func (t *tally) add(number int, solution puzzle.Grid) (isNews bool) {
	if t.twice[number] {
		return false
	}
	earlier, seen := t.once[number]
	switch {
	case !seen:
		t.once[number] = solution
	case slices.Equal(earlier, solution):
		return false
	default:
		delete(t.once, number)
		t.twice[number] = true
	}
	return true
}

// isSettled reports whether the site has only one line, and that is no fix.
func (t *tally) isSettled() bool { return !t.site.IsNumbered() && len(t.twice) > 0 }

// linesSeenOnce returns the lines that exactly one solution has kept to.
func (t *tally) linesSeenOnce() []string {
	var lines []string
	for _, number := range slices.Sorted(maps.Keys(t.once)) {
		lines = append(lines, t.site.Line(number))
	}
	return lines
}
