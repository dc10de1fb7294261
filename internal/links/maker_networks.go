package links

import (
	"slices"

	"satgrid/internal/geometry"
	"satgrid/puzzle"
)

// A network is lines that hang together by the cells that they share. Setters
// draw a branching line as several, and Sudoku Maker takes them for one.
type network [][]puzzle.Cell

// cells returns each cell of the network once.
func (n network) cells() []puzzle.Cell {
	return geometry.WithoutRepeats(slices.Concat(n...))
}

// networks sorts numbered lines into networks.
func (m *maker) networks(numbered [][]number) []network {
	var lines [][]puzzle.Cell
	connected := unionFind{}
	for _, numbers := range numbered {
		line := m.cells(numbers)
		if len(line) == 0 {
			continue
		}
		lines = append(lines, line)
		for _, step := range geometry.Steps(line) {
			connected.union(step[0], step[1])
		}
	}
	var networks []network
	for _, together := range groupBy(lines, func(line []puzzle.Cell) puzzle.Cell { return connected.find(line[0]) }) {
		networks = append(networks, together)
	}
	return networks
}

// A unionFind keeps cells in sets that can be joined. It maps a cell to its
// parent in a tree of its set. The root of the tree has no entry.
type unionFind map[puzzle.Cell]puzzle.Cell

// find returns the root of c's set.
func (u unionFind) find(c puzzle.Cell) puzzle.Cell {
	parent, hasParent := u[c]
	if !hasParent {
		return c
	}
	root := u.find(parent)
	u[c] = root // The next search is shorter.
	return root
}

// union joins the sets of two cells.
func (u unionFind) union(a, b puzzle.Cell) {
	rootA, rootB := u.find(a), u.find(b)
	if rootA != rootB {
		u[rootB] = rootA
	}
}

// groupBy returns the elements that have each key, in the order in which the keys first appear.
func groupBy[T any, K comparable](elements []T, keyOf func(T) K) [][]T {
	var groups [][]T
	indexOf := map[K]int{}
	for _, element := range elements {
		key := keyOf(element)
		i, seen := indexOf[key]
		if !seen {
			i = len(groups)
			indexOf[key] = i
			groups = append(groups, nil)
		}
		groups[i] = append(groups[i], element)
	}
	return groups
}
