package format

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"satgrid/internal/lazy"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// This file cuts a line into the fields of a table, and finds a puzzle among them.

// minField is the length of the shortest puzzle, a 4x4, that is looked for
// among the other fields of a line.
const minField = 16

// A separator parts the fields of a line, as in CSV.
type separator byte

// anySpace stands for any run of spaces and punctuation, and a comment at the end.
const anySpace separator = ' '

// delimiters are the other separators, the likeliest first.
var delimiters = []separator{',', ';', '\t', '|'}

// split returns the fields of a row, without the spaces around them. In a row
// that is not valid CSV every separator counts.
func (s separator) split(row string) []string {
	if s == anySpace {
		return splitLoosely(row)
	}
	if !strings.Contains(row, `"`) {
		return s.splitPlainly(row, strings.TrimSpace)
	}
	fields, err := s.readCSV(row)
	if err != nil {
		return s.splitPlainly(row, trimField)
	}
	return fields
}

func (s separator) splitPlainly(row string, trim func(string) string) []string {
	fields := strings.Split(row, string(s))
	for i, field := range fields {
		fields[i] = trim(field)
	}
	return fields
}

// csvBuffers spares each quoted row of a large table a buffer of its own.
var csvBuffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

var errSeveralRows = errors.New("the text is more than one row")

// readCSV returns the fields of text that is one row of CSV. A quote inside a
// field, as in ="0012", is text.
func (s separator) readCSV(row string) ([]string, error) {
	fields, err := s.readQuoted(row, false)
	if errors.Is(err, csv.ErrBareQuote) {
		return s.readQuoted(row, true)
	}
	return fields, err
}

func (s separator) readQuoted(row string, lazyQuotes bool) ([]string, error) {
	buffer := csvBuffers.Get().(*bufio.Reader)
	defer csvBuffers.Put(buffer)
	buffer.Reset(strings.NewReader(row))
	r := csv.NewReader(buffer)
	r.Comma = rune(s)
	r.TrimLeadingSpace = s != '\t' // which would otherwise lose its empty fields
	r.LazyQuotes = lazyQuotes
	fields, err := r.Read()
	if err != nil {
		return nil, err
	}
	if _, err := buffer.Peek(1); err != io.EOF {
		return nil, errSeveralRows
	}

	// Only a quoted field keeps its spaces.
	lines := strings.Split(row, "\n")
	for i, field := range fields {
		line, column := r.FieldPos(i)
		start := lines[line-1]
		if column > len(start) || start[column-1] != '"' {
			fields[i] = strings.TrimSpace(field)
		}
	}
	return fields, nil
}

// opensQuote reports whether a line ends inside a quoted field.
func (s separator) opensQuote(line string) bool {
	if s == anySpace || !hasOddQuotes(line) {
		return false
	}
	_, err := s.readCSV(line)
	return err != nil
}

func hasOddQuotes(line string) bool { return strings.Count(line, `"`)%2 == 1 }

// endsLooseField is a table, since each character of a large list is looked up.
var endsLooseField = func() (ends [utf8.RuneSelf]bool) {
	for _, c := range " \t,;:|\"'=/#()[]{}<>&" {
		ends[c] = true
	}
	return ends
}()

var longField = lazy.Regexp(`[^\s,;:|/]{16}`)

// splitLoosely cuts a line at spaces and punctuation. It takes "#" for a comment
// only after the puzzle. Before it, that is part of a name such as "Daily #12".
func splitLoosely(line string) []string {
	line = text.Normalise(line)
	body := withoutComment(line)
	if len(body) < len(line) && longField().MatchString(body) {
		line = body
	}
	return strings.FieldsFunc(line, func(r rune) bool { return r < utf8.RuneSelf && endsLooseField[r] })
}

// separatorOf returns the first separator that sets a puzzle apart in a line.
func (x *syntax) separatorOf(line string) separator {
	isPuzzleAlone := func(field string) bool { return x.isPuzzleField(field) && len(splitLoosely(field)) == 1 }
	for _, s := range delimiters {
		fields := s.split(line)
		if len(fields) > 1 && slices.ContainsFunc(fields, isPuzzleAlone) {
			return s
		}
	}
	return anySpace
}

// hasPuzzleField reports whether a line has a puzzle, alone or beside an id, a
// rating or a solution, and is not a row of a grid.
func (x *syntax) hasPuzzleField(line string) bool {
	if len(line) < minField {
		return false
	}
	fields := splitLoosely(line)
	switch {
	case !slices.ContainsFunc(fields, x.isPuzzleField):
		return false
	case len(fields) == 1:
		return !x.couldBeRow(utf8.RuneCountInString(fields[0]))
	case len(fields) == 2 && isRegionMap(characters(fields[1])):
		return true
	}
	return !areRuns(fields)
}

// couldBeRow reports whether a grid may have rows of n characters.
func (x *syntax) couldBeRow(n int) bool {
	return n <= maxCompact || n == utf8.RuneCountInString(x.Symbols)
}

// isPuzzleField reports whether a field is mostly what a puzzle of about its
// length is made of. That includes a damaged one, which must not pass for a title.
func (x *syntax) isPuzzleField(field string) bool {
	if len(field) < minField || isDecimal(field) {
		return false
	}
	field = text.Normalise(field)
	length := utf8.RuneCountInString(field)
	if length < minField {
		return false
	}
	cells := x.countCellCharacters(field, length)
	if atLeastPercent(cells, length, 75) {
		return true
	}
	// A long field may be half foreign, if it has as many blanks as a puzzle.
	const longField = 60
	isHalfCells := atLeastPercent(cells, length, 50)
	return length > longField && isHalfCells && atLeastPercent(countBlanks(field), length, 25)
}

// countCellCharacters returns how many characters of a field could be cells of a
// puzzle of about its length.
func (x *syntax) countCellCharacters(field string, length int) int {
	values := int(math.Round(math.Sqrt(float64(length))))
	if x.Kind == puzzle.KindMagic {
		values *= values
	}
	mayHaveLetters := values > 9 || !strings.ContainsAny(field, "123456789")
	n := 0
	for _, r := range field {
		c := byte(r)
		switch {
		case x.symbols != nil && x.symbols[string(r)] != puzzle.Blank:
			n++
		case r >= utf8.RuneSelf:
			continue
		case isDigit(c) || isBlankMark(c):
			n++
		case mayHaveLetters && isLetter(c) && letterRank(c) <= values:
			n++
		}
	}
	return n
}

func countBlanks(field string) int {
	n := 0
	for _, c := range []byte(field) {
		if c == '0' || isBlankMark(c) {
			n++
		}
	}
	return n
}

// isOpen reports whether a field has both clues and blanks.
func isOpen(field string) bool {
	blanks := countBlanks(field)
	return 0 < blanks && blanks < len(field)
}

// extends reports whether a field agrees with every clue of a puzzle of its length.
func extends(field, clues string) bool {
	for i, clue := range []byte(clues) {
		if field[i] != clue && clue != '0' && !isBlankMark(clue) {
			return false
		}
	}
	return true
}
