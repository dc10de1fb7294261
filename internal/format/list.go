package format

import (
	"bytes"
	"regexp"
	"strings"
)

// maxDepth is how deep brackets may nest.
const maxDepth = 32

// A list is the scanner's place in nested brackets: JSON, or source code in
// most languages. Lists are flattened as they are read, so their length costs
// no memory. An innermost list becomes a row, and a long string a line.
type list struct {
	start  int // the line of the outermost bracket
	depth  int
	rows   bool     // it is a list of rows: cells were seen two deep
	hasRow bool     // a row has been passed on
	cells  []string // of the innermost list
	first  int      // the line of cells[0]
	size   int      // bytes since the last bracket or line
	nested bool     // the innermost open list has held lists or lines
	record bool     // it has held a whole puzzle, so its other items are notes
	broken bool     // a fault was reported, and the rest is skipped
}

var (
	listStart = regexp.MustCompile(`^\s*(?:[A-Za-z_][^=]{0,80}=\s*(?:new )?(?:[\w.!]|\[\w*\])*\s*\(?|[A-Za-z_][\w.]*\()?` +
		`([\[{])\s*(?:$|[-\[\]{}("'\d.#]|//|null|None|vec!)`)
	// A bracket that text follows marks a clue or numbers a title.
	bracketedWord = regexp.MustCompile(`^\s*\[[^\[\],]*\]\s*[^\s,;\]\[#/]`)
	listTail      = regexp.MustCompile(`^[\s,;)]*(?:\w+=[^\[{]*$)?`)
)

// listOpener returns the place of the bracket that opens a list at the start
// of a line, perhaps after "board =", or -1.
func listOpener(start []byte) int {
	if !bytes.ContainsAny(start, "[{") || bracketedWord.Match(start) {
		return -1
	}
	if m := listStart.FindSubmatchIndex(start); m != nil {
		return m[2]
	}
	return -1
}

// stepList consumes one token of a list.
func (s *scanner) stepList() {
	head := s.in.head()
	token := bytes.TrimLeft(head, " \t,")
	s.in.skip(len(head) - len(token))
	switch s.list.size += len(head) - len(token); {
	case s.list.size > maxText:
		s.abort(s.number, "the list is past %s", textLimit)
	case len(token) == 0 && len(head) > 0:
		// The head may have been only a part of the line: look again.
	case len(token) == 0 || token[0] == '#' || bytes.HasPrefix(token, []byte("//")):
		s.nextLine()
	case s.list.rows && s.list.depth > 0 && s.number > s.list.first && bytes.HasPrefix(token, []byte("[[")):
		// A grid that was cut short must not swallow the next.
		if !s.list.hasRow {
			s.flushCells() // so that something of it is left to be reported
		}
		s.emit(s.list.first, &line{kind: endLine})
		s.list = list{start: s.number}
		s.openList(token[0])
	case strings.IndexByte("[{(", token[0]) >= 0:
		s.openList(token[0])
	case strings.IndexByte("]})", token[0]) >= 0:
		s.in.skip(1)
		s.closeList()
	case token[0] == '"' || token[0] == '\'':
		n := stringLength(token)
		s.in.skip(n)
		s.addString(string(token[:n]))
	case token[0] == ':' || token[0] == ';':
		s.in.skip(1)
		s.breakList(token[0])
	default:
		s.addWord(token)
	}
}

func (s *scanner) openList(bracket byte) {
	s.flushCells()
	s.in.skip(1)
	if bracket == '{' && s.startObject() {
		return
	}
	if s.list.depth++; s.list.depth > maxDepth {
		s.abort(s.number, "brackets are nested past the limit of %d deep", maxDepth)
	}
	s.list.nested, s.list.record = false, false
}

func (s *scanner) closeList() {
	s.flushCells()
	if s.list.nested {
		s.emit(s.number, &line{kind: endLine})
	}
	s.list.nested, s.list.record = true, false
	if s.list.depth--; s.list.depth == 0 {
		s.leaveList()
	}
}

// leaveList consumes what source code puts after the last bracket.
func (s *scanner) leaveList() {
	head := s.in.head()
	n := len(listTail.Find(head[:min(len(head), 200)]))
	if s.in.skip(n); n == len(head) {
		s.nextLine()
	}
}

func (s *scanner) breakList(found byte) {
	if !s.list.broken {
		s.fail(s.number, "unexpected %q in a list", found)
	}
	s.list.broken = true
}

func (s *scanner) flushCells() {
	if l := &s.list; len(l.cells) > 0 && !l.broken && !l.record {
		s.emit(l.first, &line{kind: rowLine, size: l.size, text: "[...]", row: row{cells: l.cells, listed: true}})
		l.hasRow = true
	}
	s.list.cells, s.list.size = nil, 0
}

func (s *scanner) addCell(cell string) {
	if len(s.list.cells) == 0 {
		s.list.first, s.list.rows = s.number, s.list.depth == 2 && !s.list.record
	}
	if cell == "" {
		cell = "." // only a spreadsheet has empty cells that may be no cells
	}
	s.list.cells = append(s.list.cells, cell)
	s.list.size += len(cell)
}

func (s *scanner) addWord(token []byte) {
	n := bytes.IndexAny(token, " \t,:;[]{}()\"'")
	if n < 0 {
		n = len(token)
	}
	s.in.skip(n)
	if n < len(token) && strings.IndexByte("[{(", token[n]) >= 0 {
		return // the name of a constructor
	}
	word := normalise(string(token[:n]))
	if whole := strings.TrimSuffix(word, "."); isNumber(whole) {
		word = whole // NumPy prints 5.0 as "5."
	}
	s.addCell(word)
}

func (s *scanner) addString(quoted string) {
	text := unquote(quoted)
	if cell := strings.TrimSpace(normalise(text)); isOneCell(cell) {
		s.addCell(cell)
		return
	}
	if len(text) > maxText {
		s.abort(s.number, "the string is past %s", textLimit)
		return
	}
	if s.list.broken {
		return
	}
	s.list.nested, s.list.size = true, 0
	// Joining the rows of a string keeps one string to one line.
	l := s.syntax.classify(normalise(strings.ReplaceAll(strings.TrimSpace(text), "\n", " ")))
	s.list.record = s.list.record || l.kind == puzzleLine
	l.gap = l.kind == textLine
	s.add(l)
}

// stringLength returns the length of the string that text starts with, quotes
// included. A string that is not closed ends with the text.
func stringLength(text []byte) int {
	for i := 1; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if text[i] == text[0] {
			return i + 1
		}
	}
	return len(text)
}
