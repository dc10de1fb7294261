package rules

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/text"
)

// A Likeness is how much a line of text is like a rule.
type Likeness int

// The likenesses, from least to most.
const (
	Unlike  Likeness = iota
	Mention          // a sentence with a variant's name in it
	Likely           // starts with a variant's name, or nearly
	Sure             // names cells
	Whole            // has a rule's word and its syntax, or cells after that word
)

// These match cells, well or badly written.
var (
	// cellWord matches a word in lower case that is a cell, or starts with one.
	cellWord = lazy.Regexp(`^r-?\d+c-?\d+($|[^a-z0-9.]|r\d|\.$)`)
	// spoiltCell matches a word that is a cell in another notation, or half a cell.
	spoiltCell = lazy.Regexp(`^([a-z]\d+|r\d+c|rc\d+|c\d+r\d+)$`)
	// namedCell finds a cell anywhere in a line, even if it is glued to a word.
	namedCell = lazy.Regexp(`(?i)(?:^|[^a-z]|[a-z]{2})r-?\d+c-?\d`)
	// otherwiseNamedCell finds cells as in "a1 + a2 =", "A1 < 5" and "row 1, column 2".
	otherwiseNamedCell = lazy.Regexp(`\b[A-Ia-i][1-9] ?[-+=<>] ?[A-Ia-i][1-9] ?[-+=<>]` +
		`|\b[A-I][1-9] ?[=<>] ?\w` +
		`|(?i:\brow \d+,? col(?:umn)? \d)`)
)

// These match titles.
var (
	// titleStart matches a line in lower case that has "sudoku", "puzzle" or
	// "square" among its first three words, and not in a remark.
	titleStart = lazy.Regexp(`^([^\s#(/]+\s+){0,2}[^\s#(/]*(sudoku|puzzle|square)`)
	// wholeTitle matches a line such as "Killer Sudoku 3" or "Arrow puzzle by me".
	wholeTitle = lazy.Regexp(`^(?:[^\s#(/]+\s+){0,3}?(?i:[^\s#(/]*(?:sudoku|puzzle|square)s?)` +
		`(?:\W+(?:\d|[A-Z]|by\b|of\b).*|\W*)$`)
)

// Recognise returns a line without what decorates it, and how much that is like
// a rule. When in doubt it is one: a refusal is better than a verdict that
// ignores a rule.
func Recognise(line string) (bare string, likeness Likeness) {
	if !strings.ContainsFunc(line, isLetterButX) {
		return line, Unlike // It is a row of a grid, where x may be a blank.
	}
	if strings.Contains(line, "/") && text.IsLink(line) {
		return line, Unlike
	}
	if isPlainRule(line) {
		return line, Whole
	}

	bare = undecorate(line)
	hasCells := namedCell().MatchString(line)
	switch {
	case isSurelyShapeLine(bare) || hasWordAndArguments(bare, hasCells):
		return bare, Whole
	case hasCells || otherwiseNamedCell().MatchString(line):
		return bare, Sure
	case startsLikeRule(bare):
		return bare, Likely
	case Mentions(line) && !wholeTitle().MatchString(bare):
		return bare, Mention
	}
	return bare, Unlike
}

func isLetterButX(r rune) bool {
	return unicode.IsLetter(r) && r != 'x' && r != 'X'
}

// isPlainRule reports whether a line starts with a variant's word and ends with
// a cell. Nearly all rules are written so, and they need no regular expression.
func isPlainRule(line string) bool {
	v, args := firstVariant(lowerWords(line))
	if v == nil || len(args) == 0 || isInMarkdownTable(line) {
		return false
	}
	return isCell(args[len(args)-1])
}

// hasWordAndArguments reports whether a line starts with a variant's word, and
// goes on with the kind of arguments that a rule has.
func hasWordAndArguments(line string, hasCells bool) bool {
	words := lowerWords(line)
	v, args := firstVariant(words)
	switch {
	case v == nil:
		return false
	case hasCells:
		return true
	case v.syntax.isExpression:
		return strings.ContainsAny(line, "<>=")
	case startsWithLogic(words):
		return false // as in "Not windoku"
	case len(args) == 0:
		return v.syntax.isWordAlone()
	}
	return v.look.Figure == Regions && areRegionRows(args)
}

// areRegionRows tells the arguments of a jigsaw line from the rest of a title
// such as "Jigsaw Sudoku 12".
func areRegionRows(args []string) bool {
	const smallestGridCells = 16
	first := args[0]
	isSquare := len(first) == len(args)
	isWholeGrid := len(first) >= smallestGridCells
	return isSquare || isWholeGrid || strings.Contains(first, ",")
}

// isInMarkdownTable reports whether a line has the bars of a table.
func isInMarkdownTable(line string) bool {
	return strings.Contains(line, "|") && !needsPunctuation(line)
}

// needsPunctuation reports whether a line has a pattern or an expression, to which
// bars, brackets and signs belong.
func needsPunctuation(line string) bool {
	for _, word := range lowerWords(line) {
		if v, _ := lookUp([]string{word}); v != nil && (v.syntax.hasPattern || v.syntax.isExpression) {
			return true
		}
	}
	return false
}

// These match what lists, Markdown and labels put around a rule.
var (
	// bullets matches any run of "- ", "[x] ", "1. " and labels such as "Rules: ".
	bullets = lazy.Regexp(`^(?:[-*+.>]+ +|\[[xX]\] +|\(?\d{1,3}[.)] +` +
		`|\**(?i:rules?|variants?|constraints?|type)\** ?[:=]\** *)*`)
	punctuation  = lazy.Regexp("[*`_|,;:\"'()\\[\\]{}<>]+")
	cellOrNumber = lazy.Regexp(`(?i)r\d+c\d+|\d+`)
)

// undecorate strips ever more from a line, until it starts with a variant's
// word. If it never does, only the bullets and the wrapping go.
func undecorate(line string) string {
	unlisted := bullets().ReplaceAllString(line, "")
	unwrapped := unwrap(strings.TrimSuffix(unlisted, "."))
	for _, bare := range []string{line, unlisted, unwrapped} {
		v, _ := firstVariant(lowerWords(bare))
		hasWord := v != nil && !isInMarkdownTable(bare)
		if hasWord || isSurelyShapeLine(bare) {
			return bare
		}
	}

	if hasMeaningfulPunctuation(unwrapped) {
		return unwrapped
	}
	unpunctuated := singleSpaced(punctuation().ReplaceAllString(unlisted, " "))
	for _, bare := range []string{unpunctuated, unglue(unpunctuated)} {
		v, _ := firstVariant(lowerWords(bare))
		hasWord := v != nil && !needsPunctuation(bare)
		if hasWord || isSurelyShapeLine(bare) {
			return bare
		}
	}
	return unwrapped
}

// These match punctuation that is no decoration.
var (
	joiningWord = lazy.Regexp(`(?i)\b(?:and|or)\b`)
	// boundedNumber matches the "<5" of "sum: <5 r1c1 r1c2", but not "<5>".
	boundedNumber = lazy.Regexp(`[<>] ?\d+(?:[^>\d]|$)`)
	// greaterCell matches the "r1c1 > r1c2" of "less(r1c1 > r1c2)", but not "<r1c1> <r1c2>".
	greaterCell = lazy.Regexp(`(?i)(?:^|[^<]|c\d+<)r\d+c\d+[^\w<>]*>[^\w<]*r\d`)
)

// hasMeaningfulPunctuation reports whether a line would be another rule without its
// punctuation: its brackets may group joined rules, or a sign makes a number a bound, or
// turns the order of two cells around.
func hasMeaningfulPunctuation(line string) bool {
	mayGroup := strings.ContainsAny(line, brackets) && joiningWord().MatchString(line)
	return mayGroup || boundedNumber().MatchString(line) || greaterCell().MatchString(line)
}

// unwrap removes the quotes, brackets and marks of emphasis around a line. It keeps
// the brackets with which an expression ends.
func unwrap(line string) string {
	const wrapping = "*`_\"'()[]{}<>| "
	whole := strings.TrimLeft(line, wrapping)
	bare := strings.TrimRight(whole, wrapping)
	if !needsPunctuation(bare) {
		return bare
	}
	for range strings.Count(bare, "(") - strings.Count(bare, ")") {
		next := strings.IndexByte(whole[len(bare):], ')')
		if next < 0 {
			break
		}
		bare = whole[:len(bare)+next+1]
	}
	return bare
}

// unglue puts spaces into a line such as "cage3r1c1r1c2", and returns any other as it is.
func unglue(line string) string {
	if strings.Contains(line, " ") || !namedCell().MatchString(line) {
		return line
	}
	return singleSpaced(cellOrNumber().ReplaceAllString(line, " $0 "))
}

func singleSpaced(line string) string {
	return strings.Join(strings.Fields(line), " ")
}

// startsLikeRule reports whether a line starts as a rule does, and not as a
// title or a row of a grid.
func startsLikeRule(line string) bool {
	initial, _ := utf8.DecodeRuneInString(line)
	if !unicode.IsLetter(initial) || text.IsLink(line) {
		return false
	}
	lower := strings.ToLower(line)
	capitalised := line[0] != lower[0]
	words := strings.FieldsFunc(lower, isWordBreak)
	first, rest := letters(words[0]), words[1:]
	v, _ := lookUp(words)
	wantsCells := v != nil && v.syntax.listsCells && !v.isEveryday

	switch {
	case slices.ContainsFunc(rest, cellWord().MatchString):
		return true
	case wantsCells && slices.ContainsFunc(rest, spoiltCell().MatchString):
		return true
	case titleStart().MatchString(lower):
		return false
	case wantsCells:
		isGridRow := len(first) <= 1                                      // as in "x 3 x 5"
		isTitle := capitalised && slices.ContainsFunc(rest, isAllLetters) // as in "Black Friday"
		return !isGridRow && !isTitle
	case !isWord(words[0]):
		return false
	case !capitalised && len(words) <= 3 && slices.ContainsFunc(rest, isVariantWord):
		return true // as in "main diagonal"
	case namesVariant(first):
		return true
	}
	// The name may be written as two words, as in "non consecutive".
	return len(rest) > 0 && isWord(rest[0]) && namesVariant(first+letters(rest[0]))
}

func isWordBreak(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(`,:;=()[]"`, r)
}

// Among returns the field of the text beside a puzzle that is most like a rule.
// Fields end at commas, semicolons, bars and tabs.
func Among(fields string) (best string, most Likeness) {
	isSeparator := func(r rune) bool { return strings.ContainsRune(",;|\t", r) }
	for field := range strings.FieldsFuncSeq(fields, isSeparator) {
		field = strings.Trim(field, ` :"`)
		if len(field) <= len("r9c9") {
			continue // A cell alone is no rule.
		}
		if _, likeness := Recognise(field); likeness > most {
			best = field
			most = likeness
		}
	}
	return best, most
}

// MayHold is a quick test that is true of all text with a rule in it. It spares
// the ids and ratings of a million rows any closer look. A rule has an "r" that
// may start a cell, or a word with a letter past those of hexadecimal numbers.
func MayHold(fields string) bool {
	// Setting this bit makes a capital letter small, and makes a letter of no
	// other byte. It saves a branch in a loop over every byte of a large table.
	const lowerCase = 0x20
	for i := 1; i < len(fields); i++ {
		first := fields[i-1] | lowerCase
		if first < 'g' || first > 'z' {
			continue
		}
		second := fields[i] | lowerCase
		isLetter := 'a' <= second && second <= 'z'
		if first == 'r' || isLetter {
			return true
		}
	}
	return false
}
