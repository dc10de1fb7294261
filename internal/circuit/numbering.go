package circuit

// A numbering counts different items from 0, in the order in which they first come.
type numbering[T comparable] struct {
	items   []T
	numbers map[T]int
}

// of returns the number of an item. A new item gets the next one.
func (n *numbering[T]) of(item T) int {
	number, ok := n.numbers[item]
	if ok {
		return number
	}
	if n.numbers == nil {
		n.numbers = map[T]int{}
	}
	n.numbers[item] = len(n.items)
	n.items = append(n.items, item)
	return len(n.items) - 1
}

// ofAll returns the number of each item.
func (n *numbering[T]) ofAll(items []T) []int {
	numbers := make([]int, len(items))
	for i, item := range items {
		numbers[i] = n.of(item)
	}
	return numbers
}
