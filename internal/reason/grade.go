package reason

import (
	"slices"

	"satgrid/internal/facts"
)

// The grades of singles, in tenths. Players look in boxes before they look along
// lines, and need pencil marks to see that a cell has one candidate.
const (
	singleInBox  = 3
	singleInLine = 5
	singleInCell = 8
)

// mostForObscurity is what the least known technique adds to a grade, in tenths.
const mostForObscurity = 5

// Grade says how hard a step is, in the position before it. It is below 1 for a
// single. Otherwise it is the step's effort, and up to half a point more for a
// technique that is less well known.
func (s *Step) Grade(pos *facts.Position) float64 {
	if _, isSingle := s.Proof.(Single); !isSingle {
		obscurity := max(s.Technique(pos).obscurity(), 0)
		tenths := 10*effort(s.Grounds, s.Proof) + mostForObscurity*obscurity/Contradiction.obscurity()
		return float64(tenths) / 10
	}
	choice := s.Grounds[0]
	switch {
	case choice.Kind == facts.CellFilled:
		return singleInCell / 10.0
	case pos.Board.Groups[choice.Index].Form == facts.Box:
		return singleInBox / 10.0
	}
	return singleInLine / 10.0
}

// effort is the number of a step's facts, but with those of each implied sum
// counted as impliedEffort in all.
func effort(because []facts.Fact, proof Proof) int {
	var sums []*facts.Constraint
	var summed, alsoApplied []facts.Fact
	for _, c := range Constraints(proof) {
		switch {
		case c.Implied == nil:
			alsoApplied = append(alsoApplied, c.Because...)
		case !slices.Contains(sums, c):
			sums = append(sums, c)
			summed = append(summed, c.Because...)
		}
	}
	total := impliedEffort * len(sums)
	for _, f := range because {
		if !slices.Contains(summed, f) || slices.Contains(alsoApplied, f) {
			total++
		}
	}
	return total
}
