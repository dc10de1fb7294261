package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/lazy"
	plaintext "satgrid/internal/text"
)

// unsupported holds well-known variants that are not in the table, as bare
// letters, so that a line which asks for one is refused and not taken for a
// title. Names that start with "anti" need no entry.
var unsupported = strings.Fields(`
	argyle asterisk battenburg betweenline centerdot centredot consecutive dutchwhisper entropy
	fortress germanwhisper girandola greaterthan hyper inequality irregular killer knight kropki
	littlekiller numberedrooms parity quadruple region regions sandwichsum skyscrapers taxicab xsums`)

var (
	cellWord = lazy.Regexp(`^r-?\d+c-?\d+($|[^a-z0-9.]|r\d|\.$)`)
	// spoiltCell is a cell in another notation, or with a part missing.
	spoiltCell = lazy.Regexp(`^([a-z]\d+|r\d+c|rc\d+|c\d+r\d+)$`)
	// title has a telling word among its first three, and not in a remark.
	title = lazy.Regexp(`^([^\s#(/]+\s+){0,2}[^\s#(/]*(sudoku|puzzle|square)`)
)

// A Likeness is how much a line of text is like a rule.
type Likeness int

const (
	Unlike  Likeness = iota
	Mention          // a sentence with a variant's name in it
	Likely           // starts with a variant's name, or nearly
	Sure             // names cells
	Whole            // has a rule's word and its syntax, or cells after that word
)

var (
	namedCell      = lazy.Regexp(`(?i)(?:^|[^a-z]|[a-z]{2})r-?\d+c-?\d`)
	otherwiseNamed = lazy.Regexp(`\b[A-Ia-i][1-9] ?[-+=<>] ?[A-Ia-i][1-9] ?[-+=<>]|\b[A-I][1-9] ?[=<>] ?\w|(?i:\brow \d+,? col(?:umn)? \d)`)
	// Lists, Markdown and labels put these around a rule.
	bullet     = lazy.Regexp(`^(?:[-*+.>]+ +|\[[xX]\] +|\(?\d{1,3}[.)] +|\**(?i:rules?|variants?|constraints?|type)\** ?[:=]\** *)*`)
	decoration = lazy.Regexp("[*`_|,;:\"'()\\[\\]{}<>]+")
	glued      = lazy.Regexp(`(?i)r\d+c\d+|\d+`)
	// mention has the names that seldom mean anything else.
	mention = lazy.Regexp(`(?i)\b(?:anti[ -]?(?:knight|king|queen)|knight'?s?[ -]move|king'?s?[ -]move|non[ -]?consecutive|thermo(?:meter)?s?|renban|whispers?|` +
		`palindromes?|kropki|killer|cages?|diagonals?|jigsaw|irregular|sandwich|windoku|disjoint|arrows?|skyscrapers?|x[ -]?sudoku|sudoku[ -]?x|` +
		`futoshiki|ken[ -]?ken|calcudoku|(?:hyper|miracle|consecutive|greater[ -]than|even[ /-]odd|odd[ /-]even)[ -]?sudoku)\b`)
	// called is a title such as "Killer Sudoku 3".
	called = lazy.Regexp(`^(?:[^\s#(/]+\s+){0,3}?(?i:[^\s#(/]*(?:sudoku|puzzle|square)s?)(?:\W+(?:\d|[A-Z]|by\b|of\b).*|\W*)$`)
)

// Mentions reports whether text has the name of a variant in it.
func Mentions(text string) bool { return mention().MatchString(text) }

// IsName reports whether the name of a column or a key is that of a variant.
func IsName(name string) bool {
	if slices.Contains([]string{"sum", "region", "parity", "product", "minimum", "maximum", "index", "room", "pattern", "less", "greater"}, name) {
		return false
	}
	name = flagPrefix().ReplaceAllString(name, "")
	return isName(name) && (isRule(name) || isRule(strings.TrimSuffix(name, "s")))
}

var flagPrefix = lazy.Regexp(`^(?:is|has)_?`)

// Among returns the part of the text beside a puzzle that is most like a rule.
func Among(text string) (part string, most Likeness) {
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(",;|\t", r) }) {
		field = strings.Trim(field, ` :"`)
		if _, likeness := Recognise(field); likeness > most && len(field) > len("r9c9") {
			part, most = field, likeness
		}
	}
	return part, most
}

// MayHold spares the ids and ratings of a million rows any closer look. A rule
// has an "r" before a digit, or a word with a letter past those of hexadecimal.
func MayHold(text string) bool {
	for i := 1; i < len(text); i++ {
		if a, b := text[i-1]|0x20, text[i]|0x20; 'g' <= a && a <= 'z' && ('a' <= b && b <= 'z' || a == 'r') {
			return true
		}
	}
	return false
}

// Recognise returns a line without what decorates it, and how much that is like
// a rule. When in doubt it is one: a refusal is better than a verdict that
// ignores a rule.
func Recognise(text string) (line string, likeness Likeness) {
	if !strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && r != 'x' && r != 'X' }) || strings.Contains(text, "/") && plaintext.IsLink(text) {
		return text, Unlike
	}
	line = text
	e, args := lookUp(strings.Fields(strings.ToLower(line)))
	if e != nil && len(args) > 0 && e.mayHave(text) {
		if _, err := ParseCell(args[len(args)-1]); err == nil {
			return line, Whole // as nearly all rules are written
		}
	}
	line = undecorate(text)
	e, args = lookUp(strings.Fields(strings.ToLower(line)))
	cells := namedCell().MatchString(text)
	switch {
	case isSurelyShapeLine(line), e != nil && (cells || e.syntax.usage == "" && len(args) == 0):
		return line, Whole
	case e != nil && e.look.Figure == Regions && len(args) > 0 && (len(args[0]) == len(args) || len(args[0]) >= 16 || strings.Contains(args[0], ",")):
		return line, Whole
	case cells || otherwiseNamed().MatchString(text):
		return line, Sure
	case isRule(line):
		return line, Likely
	case Mentions(text) && !called().MatchString(line):
		return line, Mention
	}
	return line, Unlike
}

// mayHave reports whether a line of e is free of a Markdown table's bars.
func (e *entry) mayHave(line string) bool { return e.syntax.verbatim || !strings.Contains(line, "|") }

// undecorate strips ever more from text, until it starts with a rule's word.
func undecorate(text string) string {
	bare := bullet().ReplaceAllString(text, "")
	unwrapped := strings.Trim(strings.TrimSuffix(bare, "."), "*`_\"'()[]{}<>| ")
	spaced := strings.Join(strings.Fields(decoration().ReplaceAllString(bare, " ")), " ")
	parted := strings.Join(strings.Fields(glued().ReplaceAllString(spaced, " $0 ")), " ")
	if !namedCell().MatchString(spaced) || strings.Contains(spaced, " ") {
		parted = spaced
	}
	for i, line := range []string{text, bare, unwrapped, spaced, parted} {
		// The signs of a pattern are no decoration.
		if e, _ := lookUp(strings.Fields(strings.ToLower(line))); e != nil && e.mayHave(line) && (i < 3 || !e.syntax.verbatim) || isSurelyShapeLine(line) {
			return line
		}
	}
	return unwrapped
}

// isRule reports whether a line starts as a rule does, and not as a title or a
// row of a grid.
func isRule(line string) bool {
	if initial, _ := utf8.DecodeRuneInString(line); !unicode.IsLetter(initial) || plaintext.IsLink(line) {
		return false
	}
	lower := strings.ToLower(line)
	words := strings.FieldsFunc(lower, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(`,:;=()[]"`, r)
	})
	first, rest := letters(words[0]), words[1:]
	e, _ := lookUp(words)
	switch {
	case slices.ContainsFunc(rest, cellWord().MatchString):
		return true
	case e != nil && e.syntax.listsCells() && slices.ContainsFunc(rest, spoiltCell().MatchString):
		return true
	case title().MatchString(lower):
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

// resembles reports whether word is an alias of e or nearly its word.
func (e entry) resembles(word string) bool {
	word, own := letters(word), letters(e.word)
	isAlias := slices.Contains(e.aliases, word)
	return isAlias || withinEdits(word, own, min(len(own)/4, 2))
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
