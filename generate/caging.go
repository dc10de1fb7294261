package generate

import (
	"cmp"
	"slices"
)

// A caging is connected cages that cover a solution, in a symmetric layout. Its
// methods return a changed copy, so that a change is easy to take back.
type caging struct {
	plane
	style    cageStyle
	symmetry Symmetry
	cages    [][]int // in reading order, and so are the cells of each
	cageOf   tiling  // indexes cages
}

// newCaging grows cages of random sizes from random cells.
func newCaging(p plane, style cageStyle, symmetry Symmetry) caging {
	cells := p.size * p.size
	eachAlone := make(tiling, cells)
	for c := range eachAlone {
		eachAlone[c] = c
	}
	k := caging{plane: p, style: style, symmetry: symmetry}.laidOut(eachAlone)
	for _, start := range p.random.Perm(cells) {
		if k.isAlone(start) {
			k = k.grown(start, style.sizes[p.random.IntN(len(style.sizes))])
		}
	}
	for c := range cells {
		k = k.adopted(c).partnered(c)
	}
	return k
}

// cage returns the cells that share a cage with c, and c.
func (k caging) cage(c int) []int { return k.cages[k.cageOf[c]] }

func (k caging) isAlone(c int) bool { return len(k.cage(c)) == 1 }

// loneCells returns how many cages have one cell.
func (k caging) loneCells() (count int) {
	for _, cells := range k.cages {
		if len(cells) == 1 {
			count++
		}
	}
	return count
}

// grown adds random lone cells to the cage of c, until it has a size or no room.
func (k caging) grown(c, size int) caging {
	for len(k.cage(c)) < size {
		var room []int
		for _, member := range k.cage(c) {
			room = append(room, k.beside(member)...)
		}
		room = slices.DeleteFunc(room, func(n int) bool { return n == c || !k.isAlone(n) })
		larger, ok := k.withFirstOf(k.cage(c), shuffled(k.random, room))
		if !ok {
			break
		}
		k = larger
	}
	return k
}

// withFirstOf adds to a cage the first of some cells that it can take.
func (k caging) withFirstOf(cage, cells []int) (caging, bool) {
	for _, c := range cells {
		if larger, ok := k.carved(append(slices.Clip(cage), c)); ok {
			return larger, true
		}
	}
	return k, false
}

// adopted gives c, if it is alone, to the smallest cage beside it that can take it.
func (k caging) adopted(c int) caging {
	if !k.isAlone(c) {
		return k
	}
	near := shuffled(k.random, k.beside(c))
	slices.SortStableFunc(near, func(a, b int) int { return cmp.Compare(len(k.cage(a)), len(k.cage(b))) })
	for _, n := range near {
		if joined, ok := k.withFirstOf(k.cage(n), []int{c}); ok {
			return joined
		}
	}
	return k
}

// partnered gives c, if it is alone, a cell of another cage, if fewer are then alone.
func (k caging) partnered(c int) caging {
	if !k.isAlone(c) {
		return k
	}
	for _, n := range shuffled(k.random, k.beside(c)) {
		if next, ok := k.regrouped([]int{n, c}); ok && next.loneCells() < k.loneCells() {
			return next
		}
	}
	return k
}

// varied makes a small random change at c: it pairs c with a neighbour, or moves it to that
// one's cage. It returns false unless the cages then differ, and as many have one cell as before.
func (k caging) varied(c int) (caging, bool) {
	near := k.beside(c)
	if len(near) == 0 {
		return k, false
	}
	n := near[k.random.IntN(len(near))]
	cage := []int{n, c}
	movesOver := k.cageOf[n] != k.cageOf[c] && k.random.IntN(3) == 0
	if movesOver {
		cage = append(slices.Clip(k.cage(n)), c)
	}
	next, ok := k.regrouped(cage)
	differs := !slices.Equal(next.cageOf, k.cageOf)
	return next, ok && differs && next.loneCells() == k.loneCells()
}

// regrouped is carved, and then finds new cages for the cells that this leaves alone.
func (k caging) regrouped(cells []int) (caging, bool) {
	next, ok := k.carved(cells)
	if !ok {
		return k, false
	}
	for _, c := range cells {
		for _, mate := range k.cage(c) {
			next = next.adopted(mate)
		}
	}
	return next, true
}

// isolated makes c a cage by itself.
func (k caging) isolated(c int) caging {
	next, _ := k.carved([]int{c}) // any style allows one cell
	return next
}

// carved makes a cage of some connected cells, and of each of their images. Images that overlap
// become one cage, and the cages that lose cells may fall into pieces. It returns false if the
// style does not allow a new cage.
func (k caging) carved(cells []int) (caging, bool) {
	if !k.style.allows(cells) {
		return k, false
	}
	labels := slices.Clone(k.cageOf)
	images := k.images(cells)
	for i, image := range images {
		label := len(k.cages) + i
		for _, c := range image {
			isInEarlierImage := labels[c] >= len(k.cages)
			if isInEarlierImage {
				labels.relabel(labels[c], label)
			}
			labels[c] = label
		}
	}
	next := k.laidOut(labels)
	for _, image := range images {
		if !k.style.allows(next.cage(image[0])) {
			return k, false
		}
	}
	return next, true
}

// images returns some cells, and where the symmetry takes them on each further turn.
func (k caging) images(cells []int) [][]int {
	shape := k.shape()
	all := [][]int{cells}
	for len(all) < k.symmetry.turns() {
		var image []int
		for _, c := range all[len(all)-1] {
			image = append(image, shape.Index(k.symmetry.image(shape.Cell(c), shape)))
		}
		all = append(all, image)
	}
	return all
}

// laidOut makes a cage of each connected piece of a tiling.
func (k caging) laidOut(labels tiling) caging {
	const uncaged = -1
	k.cages = nil
	k.cageOf = slices.Repeat(tiling{uncaged}, len(labels))
	for start := range labels {
		if k.cageOf[start] != uncaged {
			continue
		}
		cells := []int{start}
		k.cageOf[start] = len(k.cages)
		for i := 0; i < len(cells); i++ {
			for _, n := range k.beside(cells[i]) {
				if labels[n] == labels[start] && k.cageOf[n] == uncaged {
					k.cageOf[n] = len(k.cages)
					cells = append(cells, n)
				}
			}
		}
		slices.Sort(cells)
		k.cages = append(k.cages, cells)
	}
	return k
}

// symmetricSets returns the rule lines of the cages, with those of each cage's images together.
func (k caging) symmetricSets() (sets [][]string) {
	seen := make([]bool, len(k.cages))
	for _, cells := range k.cages {
		var lines []string
		for _, image := range k.images(cells) {
			if cage := k.cageOf[image[0]]; !seen[cage] {
				seen[cage] = true
				lines = append(lines, k.lineOf(k.cages[cage]))
			}
		}
		if lines != nil {
			sets = append(sets, lines)
		}
	}
	return sets
}

// lines returns the rule lines of the cages, in reading order.
func (k caging) lines() (lines []string) {
	for _, cells := range k.cages {
		lines = append(lines, k.lineOf(cells))
	}
	return lines
}

func (k caging) lineOf(cage []int) string { return k.line(k.style.label(cage), cage) }
