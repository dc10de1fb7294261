package format

import (
	"errors"
	"fmt"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/text"
	"satgrid/puzzle"
)

// A lineKind is what a line is by itself, before its neighbours are seen.
type lineKind int

const (
	unlexed    lineKind = iota
	partlyRead          // a form has consumed its start, and the rest is not lexed
	wordsLine           // a title, a footer, a header or a rule
	asideLine           // a verdict, a remark or a lone bracket: it says nothing of a puzzle
	rowLine             // cells: a row, a size, or a small puzzle
	puzzleLine          // has a field that can only be a whole puzzle
	codeLine            // a puzzle in another program's code
	listLine            // opens brackets
	tagLine             // opens markup
	nodeLine            // an item of a list that has a structure of its own
	faultLine
)

// A line is a line of text, or an item of a list.
type line struct {
	number     int
	raw        string // as written
	text       string // in plain ASCII where it can be, and without quoting marks
	cut        bool   // too long: this is a piece, and more follows
	gap        bool   // a blank line is above it
	apart      bool   // a blank line or a comment is above it
	size       int    // in bytes
	start, end int    // offsets in the cursor's transcript

	kind lineKind
	row
	rule rules.Likeness              // of a wordsLine
	bare string                      // its text without what decorates a rule
	code func(*parser, *line) *draft // reads a codeLine
	node *node                       // of a nodeLine
	err  error                       // of a faultLine
}

func (l *line) setText(raw string) {
	if l.kind != unlexed || len(raw) > maxText {
		return
	}
	for l.text = text.Normalise(raw); strings.HasPrefix(l.text, ">"); { // quoted in a post
		l.text = strings.TrimPrefix(l.text[1:], " ")
	}
}

// A syntax tells cells from other text, given the options.
type syntax struct {
	Options
	symbols map[string]puzzle.Value // nil without Options.Symbols
	plain   bool                    // 81 digits and dots mean what they usually do
}

func newSyntax(opts Options) syntax {
	_, err := opts.shape(9, puzzle.Box{})
	return syntax{opts, symbolValues(opts.Symbols), err == nil && opts.Kind != puzzle.KindMagic && opts.Symbols == "" && opts.Input != InputMarks}
}

var (
	errNotText = errors.New("this is not text: it holds a zero byte")

	// An aside includes all that satgrid prints beside a grid.
	aside = lazy.Regexp(`^(?i:no solution|unique|multiple|none|timeout|error|end|\d+\+|rules ?:|[\])}][\])}" ;,]*|"""[;)]*|(?:variant|type|rules) ?: ?(?:classic|standard|none))$|` +
		`^(?:No solution:|Likely typing mistake:|Removing a single clue|Several solutions:|Single clues that make it unique:|Adding r.* unique\.$|Unique(?:,| and minimal:))`)
	remark = lazy.Regexp(`^(?i:difficulty|rating|level|score|author|date|source) ?:`)
	name   = lazy.Regexp(`^[A-Z][a-wyz]{3,}$`)
	date   = lazy.Regexp(`^(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](?:19|20)\d\d)\b`)
)

// maxCellBytes is the most that a cell and its separator take on a full line.
const maxCellBytes = 8

// lex finds the kind of l, once.
func (x syntax) lex(l *line) *line {
	if l == nil || l.kind > partlyRead {
		return l
	}
	if l.kind == partlyRead {
		l.kind = unlexed
		l.setText(l.raw)
	}
	start := l.raw[:min(len(l.raw), 200)]
	switch {
	case strings.IndexByte(start, 0) >= 0:
		l.kind, l.err = faultLine, errNotText
	case opensList(l):
		l.kind = listLine
	case opensMarkup(l):
		l.kind = tagLine
	case len(l.raw) > maxText:
		l.kind, l.err = faultLine, fmt.Errorf("the line is past %s", textLimit)
	case len(l.text)-strings.Count(l.text, " ") > maxCellBytes*maxSize*maxSize && !isLetter(upper(l.text[0])):
		// Splitting takes many times the memory of the text, so refuse first.
		l.kind, l.err = faultLine, fmt.Errorf("the line holds too much for a puzzle within the limit of %dx%[1]d", maxSize)
	default:
		l.kind = x.lexText(l)
	}
	return l
}

// lexText tries the surest readings first: a code, a whole rule, a puzzle among
// fields.
func (x syntax) lexText(l *line) lineKind {
	if l.code = codeOf(l); l.code != nil {
		return codeLine
	}
	body := withoutComment(withoutTags(l.text))
	words := trimField(body)
	if l.bare, l.rule = rules.Recognise(words); l.rule == rules.Whole {
		l.text = words
		return wordsLine
	}
	if x.hasPuzzleField(l.text) {
		return puzzleLine
	}
	l.text, l.row = words, splitRow(body)
	kind := x.rowOrWords(l)
	if kind == rowLine {
		l.text = strings.TrimSpace(body)
	}
	return kind
}

// rowOrWords takes a clean row before a doubtful rule, and that before a damaged row.
func (x syntax) rowOrWords(l *line) lineKind {
	words := l.text
	switch {
	case strings.Trim(words, "0123456789. |") == "" && len(l.cells) == 9 && x.strangers(l.cells) == 0:
		return rowLine
	case aside().MatchString(words) || remark().MatchString(words) && l.rule < rules.Sure:
		return asideLine
	case date().MatchString(words) && len(l.cells) < 16 || isPlaceholder(words) || name().MatchString(words):
		return wordsLine
	case x.strangers(l.cells) == 0 && (l.rule == rules.Unlike || x.isUsualWidth(len(l.cells))):
		return rowLine
	case l.rule < rules.Likely && x.mendRow(l):
		return rowLine
	}
	return wordsLine
}

// trimField removes what a spreadsheet puts around the only field of a line.
func trimField(text string) string {
	text = strings.Trim(text, "\t ,;")
	if inner, ok := strings.CutPrefix(text, `"`); ok && strings.Count(inner, `"`) == 1 {
		return strings.TrimSuffix(inner, `"`)
	}
	return text
}

// codeOf returns the reader of the code that l is in, or nil.
func codeOf(l *line) func(*parser, *line) *draft {
	switch link, _ := links.FindLink(l.text); {
	case link != "":
		return (*parser).readLink
	case isShortKiller(l.raw):
		return (*parser).readShortKiller
	case !strings.ContainsAny(l.text, ":#"):
		return nil
	case jsudokuCode().MatchString(l.text):
		return (*parser).readJSudoku
	case soloCode().MatchString(l.text):
		return (*parser).readSolo
	case isHoDoKu(l.text):
		return (*parser).readHoDoKu
	}
	return nil
}
