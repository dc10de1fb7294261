package variant

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// unsupported holds well-known variants that are not in the table, as bare
// letters, so that a line which asks for one is refused and not taken for a
// title. Names that start with "anti" need no entry.
var unsupported = strings.Fields(`
	argyle asterisk battenburg between betweenline centerdot centredot consecutive doublearrow
	dutchwhisper entropic entropy fortress germanwhisper girandola greaterthan hyper inequality
	irregular killer knight kropki littlekiller lockout modular nabner numberedrooms parity product quad
	quadruple region regions regionsum sandwich sandwichsum skyscraper skyscrapers taxicab
	windoku xsum xsums zipper`)

var (
	cellWord = regexp.MustCompile(`^r-?\d+c-?\d+($|[^a-z0-9.]|r\d|\.$)`)
	// spoiltCell is a cell in another notation, or with a part missing.
	spoiltCell = regexp.MustCompile(`^([a-z]\d+|r\d+c|rc\d+|c\d+r\d+)$`)
	// title has a telling word among its first three, and not in a remark.
	title = regexp.MustCompile(`^([^\s#(/]+\s+){0,2}[^\s#(/]*(sudoku|puzzle|square)`)
)

// IsRule reports whether a line of text is meant as a rule, be it one that
// Apply refuses, and not as a title or a row of a grid. When in doubt it is a
// rule: a refusal is better than a verdict that ignores a rule.
func IsRule(line string) bool {
	line = strings.TrimSpace(line)
	if initial, _ := utf8.DecodeRuneInString(line); !unicode.IsLetter(initial) || IsLink(line) {
		return false
	}
	lower := strings.ToLower(line)
	words := strings.FieldsFunc(lower, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,:;=()[]"`, r)
	})
	first, rest := letters(words[0]), words[1:]
	e, _ := lookUp(words)
	switch {
	case slices.ContainsFunc(rest, cellWord.MatchString):
		return true
	case e != nil && e.syntax.listsCells() && slices.ContainsFunc(rest, spoiltCell.MatchString):
		return true
	case title.MatchString(lower):
		return false
	case e != nil && e.syntax.listsCells():
		// A single letter starts a row of a grid; "Black Friday" is a title.
		prose := line[0] != lower[0] && slices.ContainsFunc(rest, func(w string) bool { return w == letters(w) })
		return len(first) > 1 && !prose
	case !isName(words[0]):
		return false
	case line[0] == lower[0] && len(rest) < 3 && slices.ContainsFunc(rest, func(w string) bool { return isName(w) && namesVariant(letters(w)) }):
		return true // "main diagonal"
	}
	return namesVariant(first) || len(rest) > 0 && isName(rest[0]) && namesVariant(first+letters(rest[0]))
}

// isName tells a word from a row of a grid that holds letters among its blanks.
func isName(word string) bool {
	return strings.Trim(strings.TrimSuffix(word, "."), "abcdefghijklmnopqrstuvwxyz-_+") == "" &&
		strings.Count(word, "-")+strings.Count(word, "_") <= 2
}

func namesVariant(name string) bool {
	if len(name) < len("quad") {
		return false
	}
	return strings.HasPrefix(name, "anti") || slices.Contains(unsupported, name) ||
		slices.ContainsFunc(table, func(e entry) bool {
			first, _, _ := strings.Cut(e.word, " ")
			// Without their cells, short words are too like ordinary ones: "Blank", "Seven".
			return name == first || (!e.syntax.listsCells() || len(name) > len("thermo")) && e.resembles(name)
		})
}

// resembles reports whether word is e's f-puzzles key or nearly its word.
func (e entry) resembles(word string) bool {
	word, own := letters(word), letters(e.word)
	isKey := slices.ContainsFunc(e.keys, func(k key) bool { return k.name != gridKey && letters(k.name) == word })
	return isKey || withinEdits(word, own, min(len(own)/4, 2))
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
	swapped := len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0]
	return withinEdits(a[1:], b, edits-1) || withinEdits(a, b[1:], edits-1) ||
		withinEdits(a[1:], b[1:], edits-1) || swapped && withinEdits(a[2:], b[2:], edits-1)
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
