package links

import (
	"errors"
	"fmt"
	"strings"

	"satgrid/puzzle"
)

// These write the pieces of rule lines that both editors need.

// maxDigit is the largest value that is one decimal digit.
const maxDigit = 9

// spaced writes cells or numbers with spaces between them.
func spaced[T puzzle.Cell | puzzle.Value | number](list []T) string {
	words := make([]string, len(list))
	for i, element := range list {
		words[i] = fmt.Sprint(element)
	}
	return strings.Join(words, " ")
}

// A pill is an arrow's circle that has several cells. An arrow line reads them
// as decimal digits, which is not what the editors do with a value above 9.
var errWidePill = errors.New("a circle of several cells that may hold values above 9 is not supported")
