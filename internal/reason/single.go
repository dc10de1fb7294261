package reason

import (
	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// findSingle returns a choice with one option. It looks where a player would: at the
// cells that have just lost candidates, then in boxes, in other houses, and at every
// cell. Most steps are singles, so they bypass the trial.
func findSingle(pos *facts.Position, narrowed []facts.Cell) (Step, bool) {
	for _, c := range narrowed {
		if isNakedSingle(pos, c) {
			return single(pos, facts.OfCell(c)), true
		}
	}
	for _, wantsBox := range []bool{true, false} {
		for i := range pos.Board.Groups {
			g := &pos.Board.Groups[i]
			isBox := g.Form == facts.Box
			if !g.IsHouse || isBox != wantsBox {
				continue
			}
			if lone := loneValues(pos, g); !lone.Empty() {
				return single(pos, facts.OfHouse(i, lone.Min())), true
			}
		}
	}
	for c := range pos.Board.Cells() {
		if isNakedSingle(pos, c) {
			return single(pos, facts.OfCell(c)), true
		}
	}
	return Step{}, false
}

func isNakedSingle(pos *facts.Position, c facts.Cell) bool {
	return pos.Placed[c] == puzzle.Blank && pos.Candidates[c].Len() == 1
}

// loneValues returns the values that are a candidate of just one open cell of a group.
func loneValues(pos *facts.Position, g *facts.Group) puzzle.Set {
	var once, twice puzzle.Set
	for _, c := range g.Cells {
		if pos.Placed[c] == puzzle.Blank {
			twice = twice.Union(once.Intersect(pos.Candidates[c]))
			once = once.Union(pos.Candidates[c])
		}
	}
	return once.Minus(twice)
}

func single(pos *facts.Position, choice facts.Fact) Step {
	because := []facts.Fact{choice}
	return Step{Places: pos.Options(choice), Because: because, Grounds: because, Proof: Single{}}
}
