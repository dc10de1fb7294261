package circuit

// Truth returns the number that a condition has: 1 if it holds, and 0 if not.
func Truth(holds bool) int64 {
	if holds {
		return 1
	}
	return 0
}

// Not returns the condition that another is false.
func (b *Builder) Not(condition Term) Term {
	return b.Map(condition, func(n int64) int64 { return Truth(n == 0) })
}

// All returns the condition that all of some others hold.
func (b *Builder) All(conditions []Term) Term {
	return b.join(conditions, Constant(1), func(x, y int64) int64 { return min(x, y) })
}

// Any returns the condition that one or more of some others hold.
func (b *Builder) Any(conditions []Term) Term {
	return b.join(conditions, Constant(0), func(x, y int64) int64 { return max(x, y) })
}

// join combines terms with f, in a balanced tree. Without any terms it returns ifEmpty.
func (b *Builder) join(terms []Term, ifEmpty Term, f func(x, y int64) int64) Term {
	switch len(terms) {
	case 0:
		return ifEmpty
	case 1:
		return terms[0]
	}
	half := len(terms) / 2
	left := b.join(terms[:half], ifEmpty, f)
	right := b.join(terms[half:], ifEmpty, f)
	return b.Combine(left, right, f)
}
