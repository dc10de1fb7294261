package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/puzzle"
)

// Refuse says why a line that may not be meant as a rule cannot be applied.
func Refuse(line string) error {
	largest := puzzle.Latin(int(puzzle.MaxValue))
	if _, err := parseLine(largest, line); err != nil {
		return err
	}
	return fmt.Errorf("the rule %s is not supported", Quote(line))
}

// everydayNames gives the word for some rules that players know by another name.
var everydayNames = map[string]string{
	"futoshiki":  "less",
	"hyper":      "windoku",
	"inequality": "less",
	"irregular":  "jigsaw",
	"killer":     "cage",
}

// unknownRule returns the error for a line that starts with no variant's word.
// It names the rule, and what may have been meant.
func unknownRule(words []string) error {
	if len(words) == 0 {
		return errors.New("the rule line is empty")
	}
	first := words[0]
	if isCell(first) {
		return errors.New(`a rule starts with its name, as in "less r1c1 r1c2"`)
	}
	if isProse(words) {
		return fmt.Errorf("the rule %s is not supported: rules in prose are not read", Quote(strings.Join(words, " ")))
	}

	name := first
	var meant []string
	if word, ok := everydayNames[first]; ok {
		meant = append(meant, Quote(word))
	}
	for i := range table {
		v := &table[i]
		switch {
		case strings.HasPrefix(v.word, first+" "):
			// The first of two words is right, so the unknown name has two as well.
			name = strings.Join(words[:min(len(words), 2)], " ")
			meant = append(meant, Quote(v.word))
		case v.resembles(first) || v.resembles(strings.Join(words, "")):
			meant = append(meant, Quote(v.word))
		}
	}
	if len(meant) == 0 {
		return fmt.Errorf("the rule %s is not supported", Quote(name))
	}
	return fmt.Errorf("the rule %s is not supported; did you mean %s?", Quote(name), strings.Join(meant, " or "))
}

// isProse reports whether a line is a sentence: it is long, has no cell, and
// does not start with the name of a variant.
func isProse(words []string) bool {
	const leastWords = 4
	if len(words) < leastWords || slices.ContainsFunc(words, cellWord().MatchString) {
		return false
	}
	return !namesVariant(letters(words[0]))
}

// Quote returns a word from the input in quotes, at a length that suits a message.
func Quote(word string) string {
	return fmt.Sprintf("%q", shorten(word))
}

func shorten(word string) string {
	const mostRunes = 40
	return shortenTo(mostRunes, word)
}

func shortenTo(mostRunes int, word string) string {
	if runes := []rune(word); len(runes) > mostRunes {
		return string(runes[:mostRunes]) + "..."
	}
	return word
}
