package explain

import (
	"context"
	"math/rand/v2"
	"slices"

	"satgrid/format"
	"satgrid/internal/deadline"
	"satgrid/internal/rules"
	"satgrid/internal/search"
	"satgrid/internal/sites"
	"satgrid/puzzle"
	"satgrid/solutions"
	"satgrid/solving"
)

// mostListed is how many solutions are listed before lines are tried one by one. Tests lower it.
var mostListed = 10_000

// mostIdleDives is how many random dives in a row may tell nothing new before they stop.
const mostIdleDives = 10

// RuleFixes returns every single rule line of some kinds that would leave a record exactly one
// solution, unless it has that already. The kinds are "kropki", "futoshiki", "killer",
// "kenken", "thermo", "arrow", "sandwich" and "skyscraper". docs/fixes.md says which of
// their lines are tried.
//
// Most lines only take solutions away. So it lists the solutions, and a line is a fix if just
// one keeps to it. If they are too many, it samples them, and solves the puzzle with each line
// that no two so far keep to. It also does that for each line that changes what others mean,
// as a dot does for "nonconsecutive". Only such a line can fix a record that has no solution.
func RuleFixes(ctx context.Context, r format.Record, kinds []string, opts solving.Options) ([]string, error) {
	opts.Progress = nil // the searches would each report a count of their own
	s, err := newSurvey(ctx, r, kinds, opts)
	if err != nil {
		return nil, err
	}
	listed, err := s.list()
	if err != nil {
		return nil, err
	}
	if listed == 1 { // it is unique already
		return nil, nil
	}
	var fixes []string
	for _, t := range s.tallies {
		found, err := s.fixesAt(t)
		if err != nil {
			return nil, err
		}
		fixes = append(fixes, found...)
	}
	return fixes, nil
}

// A survey is one call of RuleFixes.
type survey struct {
	ctx    context.Context
	opts   solving.Options
	record format.Record
	puzzle *puzzle.Puzzle // of record

	tallies []*tally // one for each site
	open    []*tally // those to which a solution can still add something
	// influential has the words of the lines that change what others mean. The record's own
	// solutions tell nothing of those lines, so their tallies stay empty.
	influential map[string]bool
	// candidates are the values that each cell takes in some solution. They are nil if all
	// the solutions have been listed.
	candidates []puzzle.Set
}

func newSurvey(ctx context.Context, r format.Record, kinds []string, opts solving.Options) (*survey, error) {
	p, err := r.Puzzle(ctx)
	if err != nil {
		return nil, err
	}
	drawn, err := rules.Parse(r.Shape, r.RuleLines())
	if err != nil {
		return nil, err
	}
	all, err := sites.Of(p, drawn, kinds)
	if err != nil {
		return nil, err
	}
	influential, err := influentialWords(ctx, r, all)
	if err != nil {
		return nil, err
	}
	s := &survey{ctx: ctx, opts: opts, record: r, puzzle: p, influential: influential}
	for i := range all {
		t := newTally(&all[i])
		s.tallies = append(s.tallies, t)
		if !influential[t.site.Word()] {
			s.open = append(s.open, t)
		}
	}
	return s, nil
}

// influentialWords says, for the word of each site, whether its lines may change what those
// of a record mean. One line speaks for all that have its word.
func influentialWords(ctx context.Context, r format.Record, all []sites.Site) (map[string]bool, error) {
	influential := map[string]bool{}
	for _, site := range all {
		if _, known := influential[site.Word()]; known {
			continue
		}
		byLine, err := rules.Influential(ctx, r.Shape, append(r.RuleLines(), site.Line(0)))
		if err != nil {
			return nil, err
		}
		influential[site.Word()] = byLine[len(r.Rules)]
	}
	return influential, nil
}

// list tallies the solutions, and returns how many it has listed. If they are too many, it
// goes on with a sample.
func (s *survey) list() (listed int, err error) {
	var previous puzzle.Grid
	for solution, err := range solutions.All(s.ctx, s.puzzle, s.opts) {
		if err != nil {
			return 0, err
		}
		s.add(solution)
		listed++
		if listed > mostListed {
			return listed, s.sample(previous, solution)
		}
		previous = solution
	}
	return listed, nil
}

// sample finds the candidates from two solutions, and tallies random solutions for as long as
// that pays. Those of a list are all much alike, and so leave most lines to be tried.
func (s *survey) sample(first, second puzzle.Grid) error {
	q, err := newInquiry(s.ctx, s.puzzle, s.opts)
	if err != nil {
		return err
	}
	s.candidates = q.candidates(first, second)
	if q.err != nil {
		return q.err
	}
	space := q.rules.SpaceWith(s.candidates)
	random := rand.New(rand.NewPCG(1, 0)) // which changes the work, but never the fixes
	for idle := 0; idle < mostIdleDives; {
		solution, err := space.TryDive(s.ctx, randomChooser(random, len(s.candidates)))
		if err != nil {
			return err
		}
		idle++
		if s.add(solution) {
			idle = 0
		}
	}
	return nil
}

// randomChooser returns a chooser for one dive. It draws beforehand, as it must always make
// the same choice from the same values.
func randomChooser(random *rand.Rand, cells int) search.Chooser {
	draws := make([]int, cells)
	for cell := range draws {
		draws[cell] = random.Int()
	}
	return func(cell search.Cell, values puzzle.Set) puzzle.Value {
		return slices.Collect(values.All())[draws[cell]%values.Len()]
	}
}

// add tallies a solution of the record, or nil, and reports whether that told anything new.
func (s *survey) add(solution puzzle.Grid) (isNews bool) {
	if solution == nil {
		return false
	}
	reader := sites.NewReader(s.puzzle.Shape(), solution)
	for _, t := range s.open {
		number, ok := reader.Read(t.site)
		if ok && t.add(number, solution) {
			isNews = true
		}
	}
	if isNews {
		s.open = slices.DeleteFunc(s.open, (*tally).isSettled)
	}
	return isNews
}

// fixesAt returns the lines of one site that leave one solution.
func (s *survey) fixesAt(t *tally) ([]string, error) {
	switch {
	case s.influential[t.site.Word()]:
		return s.tryEach(t, s.puzzle.Candidates())
	case s.candidates != nil && !t.isSettled():
		return s.tryEach(t, s.candidates)
	default:
		return t.linesSeenOnce(), nil
	}
}

// tryEach solves the record within some candidates, with each line of a site that may be a fix.
func (s *survey) tryEach(t *tally, candidates []puzzle.Set) (fixes []string, err error) {
	for _, number := range t.site.Numbers(candidates) {
		if t.twice[number] {
			continue
		}
		line := t.site.Line(number)
		found, err := s.checkWith(line, candidates)
		if err != nil {
			return nil, err
		}
		if found.Verdict == solutions.Unique {
			fixes = append(fixes, line)
		}
		if !s.influential[t.site.Word()] { // so they solve the record without the line too
			s.add(found.Solution)
			s.add(found.Other)
		}
	}
	return fixes, deadline.Err(s.ctx)
}

func (s *survey) checkWith(line string, candidates []puzzle.Set) (solutions.Uniqueness, error) {
	r := s.record
	r.Marks = candidates
	r.Rules = append(slices.Clip(r.Rules), format.Rule{Text: line})
	p, err := r.Puzzle(s.ctx)
	if err != nil {
		return solutions.Uniqueness{}, err
	}
	return solutions.Check(s.ctx, p, s.opts)
}
