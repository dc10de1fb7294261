package nine

// cutDepth is the most choices that are fixed to cut a hard puzzle into cubes.
const cutDepth = 5

// cut narrows b by looking ahead, and then does the same in two cubes, with and without
// one candidate, to a fixed depth. It reports whether that has found every solution.
// If not, b is left with the candidates of the cubes that are undecided or solved.
func (e *explorer) cut(b *Board, depth int) (complete bool) {
	c, ok := e.narrow(b)
	if !ok {
		*b = Board{} // It has no candidates to add to those of the other cube.
		return true
	}
	e.keepIfSolved(b)
	if b.solved() {
		return true
	}
	if e.hasEnough() || depth == 0 {
		return false
	}

	with, without := *b, *b
	with.place(c)
	without.remove(c)
	complete = true
	b.places = candidates{}
	for _, cube := range [2]*Board{&with, &without} {
		if !cube.propagate() {
			continue
		}
		if !e.cut(cube, depth-1) {
			complete = false
		}
		b.places.addAll(&cube.places)
	}
	b.dirty = allValues
	return complete
}

// narrow looks ahead until that removes nothing more, and returns the best candidate
// to cut at. It returns false if b turns out to have no solution.
func (e *explorer) narrow(b *Board) (best candidate, ok bool) {
	for e.needsWork(b) {
		before := b.places
		best, ok = e.lookAhead(b)
		if !ok || b.places == before {
			return best, ok
		}
	}
	return best, true
}

// lookAhead tries both sides of each choice between two, and removes what neither side
// leaves. The best choice removes most on both sides: its score is the product of
// the two numbers, which favours cubes of like size.
func (e *explorer) lookAhead(b *Board) (best candidate, ok bool) {
	best = b.nextAssumption(diveOrders[0])
	bestScore := 0
	untried := b.choicesInCells()
	inHouses := b.choicesInHouses()
	untried.addAll(&inHouses)
	for v := range untried {
		for i := range untried[v] {
			for {
				cells := untried[v][i] & b.places[v][i] & b.open[i]
				if cells == 0 {
					break
				}
				c := candidate{v: v, i: i, cell: cells.first()}
				score, ok := e.tryBothSides(b, c, &untried)
				if !ok {
					return best, false
				}
				if score > bestScore {
					best = c
					bestScore = score
				}
			}
		}
	}
	return best, true
}

// tryBothSides narrows b to what is left either with c or without it, and returns the
// score of that choice. It returns false if both sides fail. A candidate that one side
// places and the other removes is much the same choice, so it is taken from untried, like c.
func (e *explorer) tryBothSides(b *Board, c candidate, untried *candidates) (score int, ok bool) {
	with, without := *b, *b
	with.place(c)
	without.remove(c)
	withHolds := with.propagate()
	withoutHolds := without.propagate()
	if !withHolds {
		*b = without
		return 0, withoutHolds
	}
	if !withoutHolds {
		*b = with
		return 0, true
	}
	e.keepIfSolved(&with)
	e.keepIfSolved(&without)
	size := b.size()
	score = (size - with.size()) * (size - without.size())

	for v := range b.places {
		var lost band
		for i := range b.places[v] {
			inWith := with.places[v][i]
			inWithout := without.places[v][i]
			placedOnlyWith := inWith &^ with.open[i] &^ inWithout
			placedOnlyWithout := inWithout &^ without.open[i] &^ inWith
			untried[v][i] &^= placedOnlyWith | placedOnlyWithout
			inEither := inWith | inWithout
			lost |= b.places[v][i] &^ inEither
			b.places[v][i] = inEither
		}
		b.dirty |= oneIfAny(lost) << v
	}
	return score, b.propagate()
}
