package format

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// minField is the length of the shortest puzzle, a 4x4, that is looked for
// among the other fields of a line.
const minField = 16

// A separator parts the fields of a line, as in CSV.
type separator byte

// loosely stands for any run of spaces and punctuation, and a comment at the end.
const loosely separator = ' '

var separators = []separator{',', ';', '\t', '|', loosely}

// split returns the fields of a line, and whether its last quote is left open.
func (s separator) split(line string) (fields []string, open bool) {
	if s == loosely {
		return splitLoosely(line), false
	}
	fields = make([]string, 0, strings.Count(line, string(s))+1)
	for more := true; more; {
		var field string
		if rest := strings.TrimLeft(line, " "); strings.HasPrefix(rest, `"`) {
			end := closingQuote(rest)
			if open = open || end < 0; end > 0 {
				field, line = strings.ReplaceAll(rest[1:end], `""`, `"`), rest[end+1:]
			}
		}
		var bare string
		bare, line, more = strings.Cut(line, string(s))
		fields = append(fields, field+strings.TrimSpace(bare))
	}
	return fields, open
}

// closingQuote returns the place of the quote that ends a quoted field, or -1.
func closingQuote(quoted string) int {
	for i := 1; i < len(quoted); i++ {
		if strings.HasPrefix(quoted[i:], `""`) {
			i++
		} else if quoted[i] == '"' {
			return i
		}
	}
	return -1
}

var endsField = func() (ends [utf8.RuneSelf]bool) {
	for _, c := range " \t,;:|\"'=/#()[]{}<>&" {
		ends[c] = true
	}
	return ends
}()

// splitLoosely takes "#" for a comment only after the puzzle. Before it, that
// is part of a name such as "Daily #12".
func splitLoosely(line string) []string {
	line = text.Normalise(line)
	if body := withoutComment(line); len(body) < len(line) && longRun().MatchString(body) {
		line = body
	}
	return strings.FieldsFunc(line, func(r rune) bool { return r < utf8.RuneSelf && endsField[r] })
}

var longRun = lazy.Regexp(`[^\s,;:|/]{16}`)

// separatorOf returns the first separator that sets a puzzle apart in a line.
func (x syntax) separatorOf(line string) (separator, []string) {
	for _, s := range separators[:len(separators)-1] {
		fields, _ := s.split(line)
		if len(fields) > 1 && slices.ContainsFunc(fields, func(f string) bool { return x.isPuzzleField(f) && len(splitLoosely(f)) == 1 }) {
			return s, fields
		}
	}
	return loosely, splitLoosely(line)
}

// hasPuzzleField reports whether a line has a puzzle, alone or beside an id, a
// rating or a solution, and is not a row of a grid.
func (x syntax) hasPuzzleField(line string) bool {
	if len(line) < minField {
		return false
	}
	fields := splitLoosely(line)
	if isComment(strings.TrimSpace(line)) || !slices.ContainsFunc(fields, x.isPuzzleField) {
		return false
	}
	if len(fields) == 2 && isRegionMap(characters(fields[1])) {
		return true
	}
	return !areGroups(fields) || len(fields) == 1 && !x.couldBeRow(utf8.RuneCountInString(fields[0]))
}

// isPuzzleField reports whether a field is mostly what a puzzle of about its
// length is made of. That includes a damaged one, which must not pass for a title.
func (x syntax) isPuzzleField(field string) bool {
	if len(field) < minField || isDecimal(field) {
		return false
	}
	field = text.Normalise(field)
	n := utf8.RuneCountInString(field)
	side := puzzle.Value(math.Round(math.Sqrt(float64(n))))
	if x.Kind == puzzle.KindMagic {
		side *= side
	}
	lettered := side > 9 || !strings.ContainsAny(field, "123456789")
	good := 0
	for _, r := range field {
		switch c := byte(r); {
		case x.symbols != nil && x.symbols[string(r)] != puzzle.Blank:
			good++
		case r >= utf8.RuneSelf:
		case isDigit(c) || isBlankMark(c) || lettered && isLetter(upper(c)) && puzzle.Value(upper(c)-'A') < side:
			good++
		}
	}
	return n >= minField && (4*good >= 3*n || n > 60 && 2*good >= n && 4*blanks(field) >= n)
}

func blanks(field string) int {
	n := 0
	for i := range len(field) {
		if field[i] == '0' || isBlankMark(field[i]) {
			n++
		}
	}
	return n
}

// isOpen reports whether a field has both clues and blanks.
func isOpen(field string) bool { return blanks(field)%max(len(field), 1) > 0 }

// extends reports whether a field agrees with every clue of a puzzle.
func extends(field, clues string) bool {
	for i := range len(clues) {
		if field[i] != clues[i] && clues[i] != '0' && !isBlankMark(clues[i]) {
			return false
		}
	}
	return true
}

// isID reports whether a field beside a long one is a hash or a UUID.
func isID(field string) bool {
	return len(field) <= 64 && 3*blanks(field) < len(field) || len(field) == 36 && strings.Count(field, "-") == 4
}

// guessMeanings says what the fields of a row are, by their content alone. The
// puzzle has the most blanks, so that a solution is never taken for it. It
// returns nil if no field is a puzzle.
func (x syntax) guessMeanings(fields []string) []meaning {
	long := slices.ContainsFunc(fields, func(f string) bool { return len(f) > 64 && x.isPuzzleField(f) })
	meanings, best := make([]meaning, len(fields)), -1
	openness := func(i int) int { return blanks(fields[i])%len(fields[i]) + min(blanks(fields[i]), 1) }
	var grids []int
	for i, field := range fields {
		switch {
		case len(fields) > 1 && len(field) >= minField && isRegionMap(characters(field)):
			meanings[i] = regionsMeaning
		case x.isPuzzleField(field) && !(long && isID(field)):
			if grids = append(grids, i); best < 0 || openness(i) > openness(best) {
				best = i
			}
		}
	}
	if best < 0 {
		return nil
	}
	if len(grids) == 1 && blanks(fields[best]) == 0 {
		// A field as long as the solution is its puzzle, however it is spoilt.
		for i, field := range fields {
			if i != grids[0] && meanings[i] == otherMeaning && len(field) == len(fields[grids[0]]) {
				best = i
			}
		}
	}
	for _, i := range grids {
		if len(fields[i]) == len(fields[best]) && isOpen(fields[i]) && !extends(fields[i], fields[best]) {
			meanings[i] = rivalMeaning
		} else if i != best && !slices.Contains(meanings, solutionMeaning) && 2*len(fields[i]) > len(fields[best]) {
			meanings[i] = solutionMeaning
		}
	}
	meanings[best] = puzzleMeaning
	return meanings
}

// mayBeRule reports whether text names cells or a variant.
func mayBeRule(text string) bool {
	_, likeness := rules.Recognise(strings.TrimSpace(text))
	return likeness > rules.Unlike
}
