package dimacs_test

import (
	"strconv"
	"strings"
	"testing"

	"satgrid/internal/dimacs"
)

func TestOnlyATotalCountsAsConflicts(t *testing.T) {
	lines := []string{"c decisions/conflicts : 3", "c conflicts : 12K", "c conflicts : 1.5", "c level used conflicts 7"}
	for _, line := range lines {
		if n, said := dimacs.ReadConflicts(strings.NewReader(line)); said {
			t.Errorf("%q: got %d", line, n)
		}
	}
}

func FuzzReadConflicts(f *testing.F) {
	f.Add("c conflicts:     9     15202.70    per second\n")
	f.Add("c 36 conflicts\n(:sat-conflicts 5)")
	f.Fuzz(func(t *testing.T, output string) {
		n, said := dimacs.ReadConflicts(strings.NewReader(output))
		if said && !strings.Contains(output, strconv.Itoa(n)) {
			t.Errorf("%d is not in the output", n)
		}
	})
}
