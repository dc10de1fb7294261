package testkit

import (
	"flag"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// Property checks a property on the same draws in every run. The flags
// -rapid.seed and -rapid.checks ask for other draws, or more.
func Property(t *testing.T, checks int, property func(*rapid.T)) {
	t.Helper()
	// rapid takes these only as flags. Those that the user left alone are set for this check.
	defaults := map[string]int{"rapid.seed": 1, "rapid.checks": checks}
	for name, value := range defaults {
		f := flag.Lookup(name)
		if f.Value.String() == f.DefValue {
			f.Value.Set(strconv.Itoa(value))
			defer f.Value.Set(f.DefValue)
		}
	}
	rapid.Check(t, property)
}
