// Package lazy puts off work that would slow the start of every run.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp returns a regular expression that is compiled on first use. The readers
// have dozens, which take longer to compile than most puzzles take to solve.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
