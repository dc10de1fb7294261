package links

import (
	"slices"
	"testing"

	"satgrid/internal/rules"
)

func TestTableHasEveryVariant(t *testing.T) {
	var words []string
	for _, v := range table {
		words = append(words, v.word)
		for _, k := range v.keys {
			if k.name == "" || k.write == nil {
				t.Errorf("each key of %q needs a name and a writer", v.word)
			}
		}
	}
	for _, word := range rules.Words() {
		if !slices.Contains(words, word) {
			t.Errorf("%q needs a row in table.go, without keys if f-puzzles cannot hold it", word)
		}
	}
	if !t.Failed() && !slices.Equal(words, rules.Words()) {
		t.Errorf("the table has the words %q, want those of package rules in order: %q", words, rules.Words())
	}
}
