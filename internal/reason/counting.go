package reason

import (
	"slices"

	"satgrid/internal/facts"
	"satgrid/puzzle"
)

// This file proves a step as a Crowd, once its facts are known.

// crowdKind returns what some facts have in common, if each needs a cover of its own.
func crowdKind(b *facts.Board, lattices []lattice, list []facts.Fact) (CrowdKind, bool) {
	if len(list) < 2 || len(list) > maxCrowd {
		return 0, false
	}
	if facts.Count(list, facts.CellFilled) == len(list) {
		return Naked, b.CommonGroup(cellsOfFacts(list)) != nil
	}
	if facts.Count(list, facts.HouseHas) < len(list) {
		return 0, false
	}
	inOtherHouse := func(f facts.Fact) bool { return f.Index != list[0].Index }
	if !slices.ContainsFunc(list, inOtherHouse) {
		return Hidden, true
	}
	hasAllHouses := func(lines lattice) bool {
		isOutside := func(f facts.Fact) bool { return !slices.Contains(lines, f.Index) }
		return !slices.ContainsFunc(list, isOutside)
	}
	return Fish, haveOneValue(list) && slices.ContainsFunc(lattices, hasAllHouses)
}

func cellsOfFacts(list []facts.Fact) []facts.Cell {
	var cells []facts.Cell
	for _, f := range list {
		if f.Kind == facts.CellFilled {
			cells = append(cells, f.Cell())
		}
	}
	return cells
}

// coversLeft returns the covers of some choices, once a candidate is supposed. It
// returns false unless they are too few, and the candidate is none of the options.
func (t *trial) coversLeft(list []facts.Fact, target facts.Candidate) (puzzle.Set, bool) {
	t.begin(supposing(target))
	var left puzzle.Set
	for _, choice := range list {
		left = left.Union(covers(t.board, choice, t.candidates))
	}
	if left.Len() >= len(list) {
		return left, false
	}
	offersTarget := func(choice facts.Fact) bool { return slices.Contains(t.start.Options(choice), target) }
	return left, !slices.ContainsFunc(list, offersTarget)
}

// proveByCounting returns the crowd that some facts make against a candidate, if they do.
func (t *trial) proveByCounting(kind CrowdKind, list []facts.Fact, target facts.Candidate) (Crowd, bool) {
	left, tooFew := t.coversLeft(list, target)
	if !tooFew {
		return Crowd{}, false
	}
	crowd := Crowd{Kind: kind}
	for _, choice := range list {
		crowd.Covers = crowd.Covers.Union(covers(t.board, choice, t.start.Candidates))
	}
	if crowd.Covers.Len() == len(list) {
		return crowd, true
	}
	if kind != Fish {
		return Crowd{}, false
	}

	// The fish has the covers that are left, and the line through the target.
	line := &t.board.Groups[list[0].Index]
	crowd.Covers = left
	for i, c := range line.Cells {
		if crosses(t.board, line.Form, c, target.Cell) {
			crowd.Covers = crowd.Covers.With(puzzle.Value(i + 1))
		}
	}
	for _, choice := range list {
		for place := range covers(t.board, choice, t.start.Candidates).Minus(crowd.Covers).All() {
			fin := t.board.Groups[choice.Index].Cells[place-1]
			crowd.Fins = append(crowd.Fins, facts.Candidate{Cell: fin, Value: choice.Value})
		}
	}
	return crowd, crowd.Covers.Len() == len(list) && t.fitsCrowd(crowd, list, target)
}

// fitsCrowd reports whether a crowd removes a candidate, for the reason that its words will give.
func (t *trial) fitsCrowd(crowd Crowd, list []facts.Fact, target facts.Candidate) bool {
	left, tooFew := t.coversLeft(list, target)
	return tooFew && left.Minus(crowd.Covers).Empty()
}
