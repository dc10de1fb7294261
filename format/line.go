package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/links"
	"satgrid/internal/rules"
	"satgrid/internal/text"
)

// A lineKind is what a line is by itself, before its neighbours are seen.
type lineKind int

const (
	unclassified lineKind = iota

	// newLine finds these three, and classify the rest. These are passive: they stand
	// between the lines of a puzzle without being part of it.
	blankLine
	commentLine
	frameLine // drawn around a grid or between its bands

	wordsLine  // a title, a footer, a header or a rule
	asideLine  // a verdict, a remark or a lone bracket, which says nothing of a puzzle
	rowLine    // cells: a row, a size, or a small puzzle
	puzzleLine // has a field that can only be a whole puzzle
	codeLine   // a puzzle in another program's code
	listLine   // opens brackets
	tagLine    // opens markup
	unreadLine // an element of markup that is named after a variant
	faultLine  // cannot be read: it is too long, or not text
)

// A line is a line of text. A row in a JSON list is made into one too.
type line struct {
	number int
	raw    string // as written
	text   string // in plain ASCII where it can be, and without the marks of a quotation
	cut    bool   // the line is too long, so this is a piece of it and more follows
	gap    bool   // a blank line is above it
	apart  bool   // a blank line or a comment is above it
	begun  bool   // its start has been taken, and raw is the rest

	kind     lineKind
	row                     // the cells of a rowLine, or what would be those of a wordsLine
	likeness rules.Likeness // how much a wordsLine is like a rule
	rule     string         // its text without what decorates a rule
	address  bool           // the wordsLine is a web address, from which no puzzle is read
	form     form           // of a codeLine
	err      error          // of a faultLine
}

// newLine returns a line that is either passive or not yet classified.
func newLine(number int, raw string) *line {
	l := &line{number: number, raw: raw}
	if len(raw) > maxText {
		return l
	}
	l.text = plainText(raw)
	body := strings.TrimSpace(l.text)
	switch {
	case body == "" && strings.Count(l.text, "\t") < 3: // more tabs are an empty row of a sheet
		l.kind = blankLine
	case isComment(body):
		l.kind = commentLine
	case isFrame(body):
		l.kind = frameLine
	}
	return l
}

// plainText normalises a line, and removes the ">" with which a post quotes it.
func plainText(raw string) string {
	plain := text.Normalise(raw)
	for strings.HasPrefix(plain, ">") {
		plain = strings.TrimPrefix(plain[1:], " ")
	}
	return plain
}

func (l *line) isPassive() bool {
	return l.kind == blankLine || l.kind == commentLine || l.kind == frameLine
}

// isRow reports whether there is a line, and it is cells.
func (l *line) isRow() bool { return l != nil && l.kind == rowLine }

// isWords reports whether there is a line, and it is words.
func (l *line) isWords() bool { return l != nil && l.kind == wordsLine }

// isAnyOf reports whether there is a line, and it is of one of some kinds.
func (l *line) isAnyOf(kinds ...lineKind) bool { return l != nil && slices.Contains(kinds, l.kind) }

// isAttachedRow reports whether there is a line, and it is cells right under the one before.
func (l *line) isAttachedRow() bool { return l.isRow() && !l.apart }

// isEmptyRow reports whether there is a line, and it is only separators.
func (l *line) isEmptyRow() bool { return l != nil && l.isOnlySeparators() }

// isShapeLine reports whether there is a line, and it is "kind K" or "box RxC".
func (l *line) isShapeLine() bool { return l != nil && rules.IsShapeLine(l.text) }

// maxHead is as much of the start of a line as shows whether it is a comment, or
// opens brackets or markup. Such a line may be of any length.
const maxHead = 200

func (l *line) head() string { return l.raw[:min(len(l.raw), maxHead)] }

var (
	errNotText = errors.New("this is not text: it holds a zero byte")
	errZipFile = errors.New("this is a zip archive, as an .xlsx or .ods workbook is: save the sheet as CSV")
)

// maxCellBytes is the most that a cell and its separator take on a full line.
const maxCellBytes = 8

// classify finds the kind of a line, unless it is known. Most rows of a table are
// never classified, which is why tables are quick to read.
func (x *syntax) classify(l *line) {
	if l.kind != unclassified {
		return
	}
	switch {
	case strings.HasPrefix(l.raw, "PK\x03\x04"):
		l.setFault(errZipFile)
	case strings.Contains(l.head(), "\x00"):
		l.setFault(errNotText)
	case hasQuotedAuthor(l.raw):
		l.kind = asideLine
	case opensList(l):
		l.kind = listLine
	case opensMarkup(l):
		l.kind = tagLine
	case l.cut || len(l.raw) > maxText:
		l.setFault(fmt.Errorf("the line is past %s", textLimit))
	default:
		x.classifyText(l)
	}
}

func (l *line) setFault(err error) {
	l.kind = faultLine
	l.err = err
}

// classifyText tries the surest readings first: a code, a whole rule, an
// address, and a puzzle among fields.
func (x *syntax) classifyText(l *line) {
	if l.begun {
		l.text = plainText(l.raw)
	}
	if hasTooManyCells(l.text) {
		l.setFault(fmt.Errorf("the line holds too much for a puzzle within the limit of %dx%[1]d", maxSize))
		return
	}
	l.form = codeForm(l)
	if l.form != noForm {
		l.kind = codeLine
		return
	}
	body := withoutComment(withoutEndTags(l.text))
	words := trimField(body)
	l.rule, l.likeness = rules.Recognise(words)
	switch {
	case l.likeness == rules.Whole:
		l.kind = wordsLine
		l.text = words
	case l.likeness < rules.Sure && x.isAddress(l.text):
		l.kind = wordsLine
		l.address = true
		l.text = strings.TrimSpace(l.text)
	case x.hasPuzzleField(l.text):
		l.kind = puzzleLine
	default:
		l.text = words
		l.row = splitRow(withoutBullet(body))
		l.kind = x.settleRowOrWords(l)
	}
	if l.kind == rowLine {
		l.text = strings.TrimSpace(body)
	}
}

// hasTooManyCells spares a huge line from being cut into cells, which takes many
// times its memory. A rule or a link may be that long, and starts with a letter.
func hasTooManyCells(text string) bool {
	const limit = maxCellBytes * maxSize * maxSize
	return len(text) > limit && len(text)-strings.Count(text, " ") > limit && !isLetter(text[0])
}

// isAddress reports whether a line is a web address with no plain puzzle in it.
// "N4Ig" is how the compressed JSON of a setter's link starts.
func (x *syntax) isAddress(line string) bool {
	if !strings.Contains(line, "/") && !strings.Contains(line, "N4Ig") {
		return false
	}
	if remark().MatchString(line) {
		return false
	}
	if !links.IsLink(line) && !links.NamesSite(line) {
		return false
	}
	isPuzzle := func(field string) bool { return squareRoot(len(field)) > 0 && x.isPuzzleField(field) }
	return links.IsDrawing(line) || !slices.ContainsFunc(splitLoosely(line), isPuzzle)
}

var (
	// An aside is one of the lines that say nothing of a puzzle. They include all
	// that satgrid prints beside a grid.
	aside = lazy.Regexp(`^(?i:no solution|unique|multiple|none|timeout|error|end|\d+\+|rules ?:)$` +
		`|^(?:[\])}][\])}" ;,]*|"""[;)]*)$` +
		`|^(?i:(?:variant|type|rules) ?: ?(?:classic|standard|none))$` +
		`|^(?:No solution:|Likely typing mistake:|Removing a single clue|Several solutions:)` +
		`|^(?:Single clues that make it unique:|Adding r.* unique\.$|Unique(?:,| and minimal:))`)
	remark = lazy.Regexp(`^(?i:difficulty|rating|level|score|author|date|source) ?:`)
	// A properName such as "Dada" has only letters that could be cells.
	properName = lazy.Regexp(`^[A-Z][a-wyz]{3,}$`)
	date       = lazy.Regexp(`^(?:(?:19|20)\d\d[-/.]\d\d[-/.]\d\d|\d\d[-/.]\d\d[-/.](?:19|20)\d\d)\b`)
)

// settleRowOrWords returns the kind of a line that has been cut into cells. It prefers a
// clean row to a doubtful rule, and that to a damaged row, whose cells it mends.
func (x *syntax) settleRowOrWords(l *line) lineKind {
	clean := x.foreignCells(l.cells) == 0
	if clean && len(l.cells) == 9 && strings.Trim(l.text, "0123456789. |") == "" {
		return rowLine // as most rows are, so they are spared the patterns below
	}
	isRemark := remark().MatchString(l.text) && l.likeness < rules.Sure
	if isRemark || aside().MatchString(l.text) || saysNormalRules(l.text) {
		return asideLine
	}
	isDate := date().MatchString(l.text) && len(l.cells) < minField
	if isDate || isPlaceholder(l.text) || properName().MatchString(l.text) {
		return wordsLine
	}
	if clean && (l.likeness == rules.Unlike || x.isUsualWidth(len(l.cells))) {
		return rowLine
	}
	if l.likeness >= rules.Likely {
		return wordsLine
	}
	mended, ok := x.damagedRow(l)
	if !ok {
		return wordsLine
	}
	l.row = mended
	return rowLine
}

// codeForm returns the code that a line is in, or noForm.
func codeForm(l *line) form {
	link, _ := links.FindLink(l.text)
	switch {
	case link != "":
		return linkForm
	case isShortKiller(l.raw):
		return shortKillerForm
	case !strings.ContainsAny(l.text, ":#"):
		return noForm
	case jsudokuCode().MatchString(l.text):
		return jsudokuForm
	case soloCode().MatchString(l.text):
		return soloForm
	case isHoDoKu(l.text):
		return hodokuForm
	}
	return noForm
}

// code returns the text that the decoder of a codeLine reads.
func (l *line) code() string {
	if l.form == shortKillerForm {
		return strings.TrimSpace(l.raw) // a ">" at its start is a cell, and no quotation
	}
	return strings.TrimSpace(l.text)
}

var (
	// listStart is a bracket, perhaps after "board =" or "array(", and the start of an item.
	listStart = lazy.Regexp(`^\s*(?:[A-Za-z_][^=]{0,80}=\s*(?:new )?(?:[\w.!]|\[\w*\])*\s*\(?|[A-Za-z_][\w.]*\()?` +
		`([\[{])\s*(?:$|[-\[\]{}("'\d.#|]|//|null|None|vec!)`)
	// A bracketedWord that text follows marks a clue or numbers a title.
	bracketedWord = lazy.Regexp(`^\s*\[[^\[\],|]*\]\s*[^\s,;\]\[#/]`)
	tagStart      = lazy.Regexp(`^\s*<(?:[?!/]|[A-Za-z][\w-]*(?::\w+)?(?:[\s/>]|$))`)
)

// opensList reports whether a line opens brackets that hold more than one row or
// one rule.
func opensList(l *line) bool {
	head := l.head()
	if !strings.ContainsAny(head, "[{") {
		return false
	}
	if strings.HasPrefix(head, `{"`) && strings.Contains(head, `":`) {
		return true // as each line of a data set does
	}
	if bracketedWord().MatchString(head) || !listStart().MatchString(head) {
		return false
	}
	if strings.Contains(head, `":`) || strings.Contains(head, "[[") {
		return true
	}
	const enoughToKnowARule = 1000 // bytes
	_, likeness := rules.Recognise(l.text[:min(len(l.text), enoughToKnowARule)])
	return likeness != rules.Whole && flatList(l.text) == nil
}

// opensMarkup reports whether a line starts with a tag, and not with a rule or a
// link in angle brackets.
func opensMarkup(l *line) bool {
	head := strings.TrimSpace(l.head())
	if !strings.HasPrefix(head, "<") || !tagStart().MatchString(head) || isPlaceholder(l.text) {
		return false
	}
	if strings.Contains(head, "=") || strings.Count(head, "<") > 1 {
		return true
	}
	return !mayBeRule(head)
}
