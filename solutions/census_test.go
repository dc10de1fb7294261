package solutions

import (
	"testing"

	"satgrid/solving"
)

func TestListersDivideTheCores(t *testing.T) {
	opts := solving.Options{Cores: func() int { return 8 }}
	for listers, want := range map[int]int{1: 8, 3: 2, 8: 1, 9: 1} {
		c := census{opts: opts, busy: listers}
		if got := c.coresPerLister(); got != want {
			t.Errorf("each of %d listers gets %d of 8 cores, want %d", listers, got, want)
		}
	}
}
