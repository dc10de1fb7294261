package rules

import (
	"slices"
	"strings"

	"satgrid/internal/lazy"
)

// This file knows the names of variants as people write them, right or wrong.

// unsupportedNames holds well-known names that are not words of the table, as
// bare letters, so that a line which asks for one is refused and not taken for a
// title. Names that start with "anti" need no entry.
var unsupportedNames = strings.Fields(`
	argyle asterisk battenburg betweenline centerdot centredot consecutive dutchwhisper entropy
	fortress germanwhisper girandola greaterthan hyper inequality irregular killer knight kropki
	littlekiller numberedrooms parity quadruple region regions sandwichsum skyscrapers taxicab xsums`)

// tellingName finds the names that seldom mean anything but a variant.
var tellingName = lazy.Regexp(`(?i)\b(?:` +
	`anti[ -]?(?:knight|king|queen)|knight'?s?[ -]move|king'?s?[ -]move|non[ -]?consecutive|` +
	`thermo(?:meter)?s?|renban|whispers?|palindromes?|kropki|killer|cages?|diagonals?|jigsaw|irregular|` +
	`sandwich|windoku|disjoint|arrows?|skyscrapers?|x[ -]?sudoku|sudoku[ -]?x|futoshiki|ken[ -]?ken|calcudoku|` +
	`(?:hyper|miracle|consecutive|greater[ -]than|even[ /-]odd|odd[ /-]even)[ -]?sudoku` +
	`)\b`)

// Mentions reports whether text has the name of a variant in it.
func Mentions(text string) bool {
	return tellingName().MatchString(text)
}

// ordinaryColumns are names of variants that, over a column, usually mean something else.
var ordinaryColumns = strings.Fields(`sum region parity product minimum maximum index room pattern less greater`)

// flagPrefix matches the start of a name such as "is_diagonal".
var flagPrefix = lazy.Regexp(`^(?:is|has)_?`)

// IsName reports whether the name of a column or a key, in lower case, is that of a variant.
func IsName(name string) bool {
	if slices.Contains(ordinaryColumns, name) {
		return false
	}
	name = flagPrefix().ReplaceAllString(name, "")
	if !isWord(name) {
		return false
	}
	singular := strings.TrimSuffix(name, "s")
	return startsLikeRule(name) || startsLikeRule(singular)
}

// isWord tells a word in lower case, such as "anti-king" or "diagonal+", from a
// row of a grid that holds letters among its blanks.
func isWord(field string) bool {
	const mostJoins = 2
	otherCharacters := strings.Trim(strings.TrimSuffix(field, "."), "abcdefghijklmnopqrstuvwxyz-_+")
	joins := strings.Count(field, "-") + strings.Count(field, "_")
	return otherCharacters == "" && joins <= mostJoins
}

func isVariantWord(field string) bool {
	return isWord(field) && namesVariant(letters(field))
}

// namesVariant reports whether bare letters are the name of a variant, whether
// it is supported or not, or a slip of the pen for one.
func namesVariant(name string) bool {
	if len(name) < len("quad") {
		return false
	}
	if strings.HasPrefix(name, "anti") || slices.Contains(unsupportedNames, name) {
		return true
	}
	isShort := len(name) <= len("thermo")
	for i := range table {
		v := &table[i]
		if v.isEveryday {
			continue
		}
		if firstWord, _, _ := strings.Cut(v.word, " "); name == firstWord {
			return true
		}
		// Without their cells, short words are too like ordinary ones: "Blank", "Seven".
		if isShort && v.syntax.listsCells {
			continue
		}
		if v.resembles(name) {
			return true
		}
	}
	return false
}

// resembles reports whether a name is an alias of v, or nearly its word. A word
// may have one slip for every four letters, and two at most.
func (v *variant) resembles(name string) bool {
	name = letters(name)
	if slices.Contains(v.aliases, name) {
		return true
	}
	word := letters(v.word)
	slips := min(len(word)/4, 2)
	return withinEdits(name, word, slips)
}

// withinEdits reports whether a becomes b by adding, dropping, changing or
// swapping at most the given number of letters.
func withinEdits(a, b string, edits int) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	if a == "" || b == "" {
		return len(a)+len(b) <= edits
	}
	if edits == 0 {
		return false
	}
	// The first letters differ, so one edit is spent here.
	left := edits - 1
	switch {
	case withinEdits(a[1:], b, left): // Drop a letter.
		return true
	case withinEdits(a, b[1:], left): // Add a letter.
		return true
	case withinEdits(a[1:], b[1:], left): // Change a letter.
		return true
	case len(a) < 2 || len(b) < 2:
		return false
	}
	swapped := a[0] == b[1] && a[1] == b[0]
	return swapped && withinEdits(a[2:], b[2:], left)
}

// letters drops all but a to z.
func letters(word string) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return -1
		}
		return r
	}, word)
}

func isAllLetters(word string) bool {
	return word == letters(word)
}
