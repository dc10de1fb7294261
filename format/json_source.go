package format

import (
	"encoding/json"
	"errors"
	"strings"
)

// This file has the small scanner that lists in source code need. It finds where
// brackets end, and translates what is not JSON into JSON.

const (
	openers = "[{("
	closers = "]})"
)

// A token is a string, a word, a bracket or another sign. The name of a
// constructor goes with its bracket, as in "array(" and "vec![".
type token string

func (t token) isString() bool { return t != "" && (t[0] == '"' || t[0] == '\'') }

func (t token) opens() bool {
	return t != "" && !t.isString() && strings.IndexByte(openers, t[len(t)-1]) >= 0
}

func (t token) closes() bool { return len(t) == 1 && strings.IndexByte(closers, t[0]) >= 0 }

func (t token) isSeparator() bool { return t == ":" || t == ";" || t == "|" }

// nextToken returns the first token of text and where it starts. Spaces, commas
// and comments come before it. At the end of text it is empty.
func nextToken(text string) (t token, start int) {
	for start < len(text) {
		rest := text[start:]
		switch rest[0] {
		case ' ', ',', '\t', '\n':
			start++
			continue
		case '#', '/', '%':
			if isComment(rest[:min(len(rest), 20)]) {
				comment, _, _ := strings.Cut(rest, "\n")
				start += len(comment)
				continue
			}
		}
		return token(rest[:tokenLength(rest)]), start
	}
	return "", len(text)
}

func tokenLength(text string) int {
	if token(text).isString() {
		return stringLength(text)
	}
	for i, c := range []byte(text) {
		switch c {
		case '[', '{', '(':
			return i + 1
		case ']', '}', ')', ' ', '\t', '\n', ',', ':', ';', '|', '"', '\'':
			return max(i, 1)
		}
	}
	return len(text)
}

// stringLength returns the length of the string that text starts with. One that
// is not closed ends with its line.
func stringLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case text[0]:
			return i + 1
		case '\n':
			return i
		}
	}
	return len(text)
}

// An outline is what has been seen of one value, without parsing it.
type outline struct {
	depth   int
	deepest int
	lists   int   // brackets that were opened
	scalars int   // all other tokens
	last    token // the last token of all
}

// scan goes on with the next piece of the value. It returns how many bytes of the
// piece belong to it, and whether it ends there.
func (o *outline) scan(piece string) (n int, ended bool) {
	for {
		t, start := nextToken(piece[n:])
		n += start + len(t)
		switch {
		case t == "":
			return n, false
		case t.opens():
			o.lists++
			o.depth++
			o.deepest = max(o.deepest, o.depth)
		case t.closes():
			o.depth--
		default:
			o.scalars++
		}
		o.last = t
		if o.depth <= 0 || o.deepest > maxDepth {
			return n, true
		}
	}
}

// gridSize returns n if the value has the outline of n lists of n cells, and
// otherwise 0.
func (o *outline) gridSize() int {
	rows := o.lists - 1
	if o.deepest != 2 || o.scalars != rows*rows {
		return 0
	}
	return rows
}

// listOffset returns where the brackets of a listLine start.
func listOffset(l *line) int {
	if l.raw[0] == '[' || l.raw[0] == '{' {
		return 0
	}
	const bracket = 2 // the index at which the submatch for it starts
	match := listStart().FindStringSubmatchIndex(l.head())
	return match[bracket]
}

var errNotClosed = errors.New("the bracket that opens here is not closed")

// translateToJSON returns a list or a dictionary of most languages as JSON. Each
// value stays on its line.
func translateToJSON(source string, number int) (string, error) {
	t := translator{rest: source, line: number, firstLine: number}
	err := t.value(t.next(), 0)
	return t.out.String(), err
}

type translator struct {
	rest      string // of the source
	line      int    // of the last token
	firstLine int
	out       strings.Builder
}

func (t *translator) next() token {
	next, start := nextToken(t.rest)
	lineEnds := strings.Count(t.rest[:start], "\n")
	t.line += lineEnds
	t.out.WriteString(strings.Repeat("\n", lineEnds))
	t.rest = t.rest[start+len(next):]
	return next
}

// holdsMembers reports whether the text after an opening brace is that of an
// object. In C, braces hold a list.
func holdsMembers(text string) bool {
	first, start := nextToken(text)
	second, _ := nextToken(text[start+len(first):])
	return first == "}" || second == ":"
}

// value translates the value that starts with a token, inside the given number
// of brackets.
func (t *translator) value(first token, depth int) error {
	switch {
	case first == "":
		return at(t.firstLine, errNotClosed)
	case first.closes() || first.isSeparator():
		return errorAt(t.line, "unexpected %q in brackets", first)
	case !first.opens():
		t.out.WriteString(scalarJSON(first))
		return nil
	case depth == maxDepth:
		return at(t.line, errTooDeep)
	}
	closer := token(closers[strings.IndexByte(openers, first[len(first)-1])])
	next, _ := nextToken(t.rest)
	switch {
	case closer == "}" && holdsMembers(t.rest):
		return t.members(depth + 1)
	case closer == "]" && next == "|":
		return t.barredRows(depth + 1)
	}
	return t.items(closer, depth+1)
}

// items translates a list, up to the token that closes it.
func (t *translator) items(closer token, depth int) error {
	t.out.WriteByte('[')
	for i := 0; ; i++ {
		item := t.next()
		if item == closer {
			t.out.WriteByte(']')
			return nil
		}
		t.separate(i)
		if err := t.value(item, depth); err != nil {
			return err
		}
	}
}

// barredRows translates MiniZinc's "[| 1, 2 | 3, 4 |]" into a list of rows.
func (t *translator) barredRows(depth int) error {
	t.out.WriteByte('[')
	t.next()
	for i := 0; ; i++ {
		if next, _ := nextToken(t.rest); next == "]" {
			t.next()
			t.out.WriteByte(']')
			return nil
		}
		t.separate(i)
		if err := t.items("|", depth); err != nil {
			return err
		}
	}
}

// members translates an object, up to its closing brace.
func (t *translator) members(depth int) error {
	t.out.WriteByte('{')
	for i := 0; ; i++ {
		key := t.next()
		switch {
		case key == "}":
			t.out.WriteByte('}')
			return nil
		case key == "" || key.closes():
			return t.value(key, depth) // which says what is wrong
		case t.next() != ":":
			return errorAt(t.line, "an object has a value without a key")
		}
		t.separate(i)
		t.out.WriteString(quoteJSON(unquote(key)) + ":")
		if err := t.value(t.next(), depth); err != nil {
			return err
		}
	}
}

// separate writes the comma before each item but the first.
func (t *translator) separate(index int) {
	if index > 0 {
		t.out.WriteByte(',')
	}
}

// scalarJSON returns a string or a word as JSON. A word that JSON lacks, such as
// "_" for a blank, becomes a string.
func scalarJSON(t token) string {
	if t.isString() {
		return quoteJSON(unquote(t))
	}
	word := withoutPoint(string(t))
	switch word {
	case "None":
		return "null"
	case "True", "False":
		return strings.ToLower(word)
	}
	if json.Valid([]byte(word)) {
		return word
	}
	return quoteJSON(word)
}

// unquote returns the text of a word, or of a string in either kind of quotes.
func unquote(t token) string {
	if !t.isString() {
		return string(t)
	}
	inner := strings.TrimSuffix(string(t[1:]), string(t[:1]))
	var unescaped string
	if strings.Contains(inner, `\`) && json.Unmarshal([]byte(`"`+inner+`"`), &unescaped) == nil {
		return unescaped
	}
	return inner
}

func quoteJSON(text string) string {
	quoted, _ := json.Marshal(text) // a string always marshals
	return string(quoted)
}
