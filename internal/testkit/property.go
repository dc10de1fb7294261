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
	for name, value := range map[string]int{"rapid.seed": 1, "rapid.checks": checks} {
		if f := flag.Lookup(name); f.Value.String() == f.DefValue {
			f.Value.Set(strconv.Itoa(value))
			defer f.Value.Set(f.DefValue)
		}
	}
	rapid.Check(t, property)
}
