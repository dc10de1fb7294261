package solutions_test

import (
	"context"
	"testing"

	"pgregory.net/rapid"

	"satgrid/internal/testkit"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

func TestGoroutinesShareACount(t *testing.T) {
	defer func(usual int) { *solutions.ShareEvery = usual }(*solutions.ShareEvery)
	*solutions.ShareEvery = 1
	testkit.Property(t, 200, func(t *rapid.T) {
		p := testkit.Puzzle(t)
		all := len(testkit.BruteForce(p, 1<<20))
		limit := rapid.IntRange(0, all+1).Draw(t, "limit")
		want := all
		if limit > 0 {
			want = min(all, limit)
		}
		told := 0
		opts := solving.Options{
			Cores:    func() int { return 4 },
			Progress: func(found int) { told = found },
			Stats:    new(solving.Stats),
		}
		n, complete, err := solutions.Count(context.Background(), p, limit, opts)
		if n != want || complete != (want == all) || told != n || err != nil {
			t.Fatalf("counted %d, %v, %v and told of %d; there are %d", n, complete, err, told, all)
		}
	})
}

// The numbers of Latin squares and of magic squares are well known.
func TestPlentifulSolutionsNeedNoFormulaEach(t *testing.T) {
	for shape, want := range map[puzzle.Shape]int{puzzle.Latin(5): 161_280, puzzle.Magic(4): 7040} {
		var stats solving.Stats
		opts := solving.Options{Cores: func() int { return 2 }, Stats: &stats}
		n, complete, err := solutions.Count(t.Context(), testkit.New(t, shape, nil), 0, opts)
		if n != want || !complete || stats.Formulas > want/100 {
			t.Errorf("%v: counted %d, %v with %d formulas; want %d", shape, n, err, stats.Formulas, want)
		}
	}
}
