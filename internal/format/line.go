package format

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"satgrid/internal/variant"
	"satgrid/puzzle"
)

// maxCellBytes is the most that a cell and its separator take on a full line.
const maxCellBytes = 8

type lineKind int

const (
	textLine     lineKind = iota // a title, a footer or an unknown rule
	rowLine                      // cells: a row, a header, or a small puzzle
	puzzleLine                   // cells that can only be a whole puzzle
	ruleLine                     // a variant rule, unless it proves to be a title
	importedLine                 // a link or f-puzzles JSON
	addressLine                  // a web address that holds no puzzle
	endLine                      // ends a grid: a closing bracket, or a verdict
	faultyLine                   // unreadable; its text is the cause

	// The scanner passes on none of these.
	blankLine
	commentLine
	frameLine
)

// A line is a line of text, or what a list or a tag is flattened into.
type line struct {
	kind   lineKind
	gap    bool // a blank line is above it
	apart  bool // a blank line or a comment is above it
	number int
	size   int // in bytes
	text   string
	row
	clues      puzzle.Grid // in place of cells, for a plain 9x9 puzzle
	paired     bool        // the puzzle has its solution beside it
	onlySolved bool        // of several fields, the only grid is a full one
	imported   *variant.Imported
	notes      *notes
}

func faultLine(format string, args ...any) *line {
	return &line{kind: faultyLine, text: fmt.Sprintf(format, args...)}
}

func importLine(text string) *line {
	imported, err := variant.Import(text)
	if err != nil {
		return faultLine("%v", err)
	}
	return &line{kind: importedLine, imported: &imported}
}

// isPuzzle reports whether l is a puzzle or a part of one.
func (l *line) isPuzzle() bool {
	return l.kind == rowLine || l.kind == puzzleLine || l.kind == importedLine
}

func (l *line) isWords() bool { return l.kind == textLine || l.kind == ruleLine }

// A syntax tells cells from other text, given the options.
type syntax struct {
	Options
	symbols map[string]puzzle.Value // nil without Options.Symbols
	plain   bool                    // 81 digits and dots mean what they usually do
}

func newSyntax(opts Options) syntax {
	_, err := opts.shape(9, puzzle.Box{})
	return syntax{
		Options: opts,
		symbols: symbolValues(opts.Symbols),
		plain:   err == nil && opts.Kind != puzzle.KindMagic && opts.Symbols == "" && opts.Input != inputMarks,
	}
}

var (
	numberedPuzzle = regexp.MustCompile(`^#\d{1,9}\W`)
	verdict        = regexp.MustCompile(`^(?i:no solution|unique|multiple|none|timeout|error|end|\d+\+)$`)
	missing        = regexp.MustCompile(`^(?i:n/a|null|nan)$`)
	// A remark is a note on a puzzle that cannot be a rule, or a sentence from explain.
	remark = regexp.MustCompile(`^(?i:(?:difficulty|rating|level|score|author|date|source) ?:|rules ?:$)|` +
		`^(?:No solution:|Likely typing mistake:|Removing a single clue|Several solutions:|Adding r.* unique\.$|Unique(?:,| and minimal:))`)
	bullet     = regexp.MustCompile("^(?:[-*.] +|\\d{1,3}[.)] +|(?i:rules? ?: *))?`?")
	date       = regexp.MustCompile(`^(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](?:19|20)\d\d)\b`)
	puzzleSite = regexp.MustCompile(`(?i)f-?puzzles|sudokupad|crackingthecryptic|load=`)
)

// classify says what a normalised line is, as far as it can without context.
func (x syntax) classify(raw string) *line {
	for strings.HasPrefix(raw, ">") { // quoted in a post
		raw = strings.TrimPrefix(raw[1:], " ")
	}
	text := strings.TrimSpace(raw)
	switch {
	case text == "" && strings.Count(raw, "\t") < 3:
		return &line{kind: blankLine}
	case isComment(text):
		if numberedPuzzle.MatchString(text) {
			if l := x.fieldLine(text); l != nil {
				return l
			}
		}
		return &line{kind: commentLine}
	case len(text) < minField && missing.MatchString(text):
		return faultLine("%q stands where a puzzle should be", text)
	case isFrame(text):
		return &line{kind: frameLine}
	case len(text) < minField && verdict.MatchString(text):
		return &line{kind: endLine}
	case strings.ContainsAny(text, "/sS") && variant.IsLink(text):
		return x.linkLine(text)
	}
	l := x.cellsOrWords(raw, text)
	l.size = len(raw)
	return l
}

func (x syntax) cellsOrWords(raw, text string) *line {
	body := withoutComment(raw)
	// Splitting takes many times the memory of the text, so refuse first.
	if len(body)-strings.Count(body, " ") > maxCellBytes*maxSize*maxSize {
		return faultLine("the line holds too much for a puzzle within the limit of %dx%[1]d", maxSize)
	}
	if l := x.fieldLine(text); l != nil {
		return l
	}
	l := &line{kind: rowLine, text: strings.TrimSpace(body), row: splitRow(body)}
	if l.delimited && namesCells(l.cells) || remark.MatchString(text) {
		return &line{kind: commentLine}
	}
	if date.MatchString(text) && len(l.cells) < 16 {
		l.kind = textLine
	} else if !x.areCells(l.cells, 1) {
		x.judgeDoubtful(l)
	}
	if l.kind == rowLine {
		return l
	}
	l.text = strings.Trim(l.text, "\t ,;")
	if inner, ok := strings.CutPrefix(l.text, `"`); ok {
		l.text = strings.TrimSuffix(inner, `"`)
	}
	if variant.IsRule(withoutBullet(l.text)) {
		l.kind = ruleLine
	}
	return l
}

// judgeDoubtful decides whether a line that is not plainly cells is a damaged
// or unevenly spaced row, or words.
func (x syntax) judgeDoubtful(l *line) {
	words := hasWord(l.text)
	if variant.IsRule(l.text) {
		l.kind = textLine
		return
	}
	if len(l.cells) >= 4 && !words && x.areCells(l.cells, 0.75) || len(l.cells) >= 10 && x.areCells(l.cells, 0.9) {
		return
	}
	if len(l.cells) >= 4 && hasOneStrangeSymbol(l.cells) {
		return
	}
	joined := characters(strings.Join(l.cells, ""))
	if words || len(joined) < 4 || !x.areCells(joined, 0.75) {
		l.kind = textLine
	} else if len(joined) <= maxCompact && !l.delimited {
		l.row = row{cells: joined, compact: true}
	}
}

// hasOneStrangeSymbol reports whether cells are digits and a single other
// character, as in a grid that writes its blanks in an unknown way.
func hasOneStrangeSymbol(cells []string) bool {
	others := slices.DeleteFunc(slices.Clone(cells), isNumber)
	return len(others) < len(cells) && len(slices.Compact(others)) == 1 && utf8.RuneCountInString(others[0]) == 1
}

func (x syntax) linkLine(text string) *line {
	l := importLine(text)
	if l.kind == importedLine || puzzleSite.MatchString(text) || !strings.Contains(text, "://") {
		return l
	}
	if inside := x.fieldLine(text); inside != nil {
		return inside
	}
	l.kind = addressLine
	return l
}

// withoutBullet removes what lists and Markdown put around a rule.
func withoutBullet(text string) string {
	return strings.TrimSuffix(bullet.ReplaceAllString(text, ""), "`")
}

func isComment(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "//") || strings.HasPrefix(text, "%")
}

func withoutComment(text string) string {
	text, _, _ = strings.Cut(text, "#")
	text, _, _ = strings.Cut(text, "//")
	return text
}

// isFrame reports whether text is a rule between bands, or a lone bracket. A
// short run of one character may be a row of blanks, and is left to its context.
func isFrame(text string) bool {
	if text == "" || strings.Trim(text, "+=-_*.:'`~| \t") != "" {
		return text != "" && strings.ContainsAny(text, `()[]{}"`) && strings.Trim(text, `()[]{}" ;`) == ""
	}
	for _, stroke := range []string{"-", "_", "*"} {
		rest := strings.ReplaceAll(text, stroke, "")
		if strings.Contains(text, strings.Repeat(stroke, 3)) && (strings.Trim(rest, "| \t") != "" || len(text)-len(rest) > maxCompact && !strings.Contains(text, " ")) {
			return true
		}
	}
	return strings.ContainsAny(text, "+=`")
}

// hasWord reports whether two letters other than x stand side by side.
func hasWord(text string) bool {
	for i := 1; i < len(text); i++ {
		if a, b := upper(text[i-1]), upper(text[i]); isLetter(a) && isLetter(b) && (a != 'X' || b != 'X') {
			return true
		}
	}
	return false
}
