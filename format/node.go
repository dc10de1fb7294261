package format

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"satgrid/internal/lazy"
	"satgrid/internal/text"
)

// maxDepth is how deep brackets may nest.
const maxDepth = 32

type nodeKind int

const (
	wordNode nodeKind = iota // a number, null or the like
	stringNode
	listNode
	objectNode
)

// A node is a value in JSON, or in the source code of most languages.
type node struct {
	kind  nodeKind
	line  int
	key   string // in an object
	text  string // of a word or a string
	items []*node
	raw   string // as written, less comments
}

// A limitError is a fault that leaves no safe place to go on from.
type limitError struct{ error }

var errNotClosed = errors.New("the bracket that opens here is not closed")

// A nodeReader reads one value from the cursor.
type nodeReader struct {
	*cursor
	text strings.Builder
	// opening is how the value starts. A later line that starts so too is the
	// next value, which one that was cut short must not swallow.
	opening string
	first   int // the value's line
	line    int // of the last token
}

var valueOpening = lazy.Regexp(`^(?:\{\s*"(?:[^"\\]|\\.)*"\s*:|\[\[)`)

// readNode reads the value that the cursor is at, inside the given number of brackets.
func (c *cursor) readNode(depth int) (*node, error) {
	rest, _ := c.rest()
	r := &nodeReader{cursor: c, opening: valueOpening().FindString(rest[:min(len(rest), 200)]), first: c.ahead[0].number}
	if strings.HasPrefix(rest, "[[[") {
		r.opening = "[[["
	}
	r.line = r.first
	return r.value(depth)
}

// next moves to the next token, and returns the rest of its line.
func (r *nodeReader) next() (rest string, err error) {
	for {
		rest, ok := r.rest()
		if !ok || r.ahead[0].kind == faultLine || r.opening != "" && r.ahead[0].number > r.first && r.ahead[0].kind != partlyRead && strings.HasPrefix(rest, r.opening) {
			return "", at(r.first, errNotClosed)
		}
		if number := r.ahead[0].number; number > r.line {
			r.line = number
			r.text.WriteByte('\n')
		}
		switch token := strings.TrimLeft(rest, " \t,"); {
		case r.text.Len() > maxText:
			return "", limitError{errorAt(r.first, "what the brackets hold is past %s", textLimit)}
		case isComment(token[:min(len(token), 20)]):
			r.take(cellsRole)
		case len(token) < len(rest) || rest == "":
			r.consume(rest[:len(rest)-len(token)])
		default:
			return rest, nil
		}
	}
}

func (r *nodeReader) consume(token string) {
	r.text.WriteString(token)
	rest := r.ahead[0].raw[len(token):]
	r.text.WriteString(rest[:len(rest)-len(strings.TrimLeft(rest, " \t"))])
	r.advance(len(token), cellsRole)
}

func (r *nodeReader) value(depth int) (*node, error) {
	rest, err := r.next()
	if err != nil {
		return nil, err
	}
	n, start := &node{line: r.line}, r.text.Len()
	token := rest[:tokenLength(rest)]
	if r.consume(token); len(token) > maxText {
		return nil, limitError{errorAt(n.line, "the string is past %s", textLimit)}
	}
	switch c := token[len(token)-1]; {
	case token[0] == '"' || token[0] == '\'':
		n.kind, n.text = stringNode, unquote(token)
	case strings.IndexByte("[{(", c) >= 0:
		err = r.items(n, c == '{', depth+1)
	case strings.IndexByte("]}):;", c) >= 0:
		err = errorAt(n.line, "unexpected %q in brackets", c)
	default:
		n.text = text.Normalise(token)
		if whole := strings.TrimSuffix(n.text, "."); isNumber(whole) {
			n.text = whole // NumPy prints 5.0 as "5."
		}
	}
	n.raw = strings.TrimSpace(r.text.String()[start:])
	return n, err
}

// items reads up to the closing bracket. Braces hold a list in C, and an object
// if a colon follows their first item.
func (r *nodeReader) items(n *node, braces bool, depth int) error {
	if depth > maxDepth {
		return limitError{errorAt(n.line, "brackets are nested past the limit of %d deep", maxDepth)}
	}
	for n.kind = listNode; ; {
		rest, err := r.next()
		if err != nil {
			return err
		}
		last := len(n.items) - 1
		if strings.IndexByte("]})", rest[0]) >= 0 {
			if r.consume(rest[:1]); braces && last < 0 {
				n.kind = objectNode
			}
			if n.kind == objectNode && last >= 0 && n.items[last].key == "" {
				return errorAt(r.line, "an object has a value without a key")
			}
			return nil
		}
		key := ""
		if rest[0] == ':' && braces && last >= 0 && n.items[last].key == "" && (last == 0 || n.kind == objectNode) {
			r.consume(":")
			n.kind, key, n.items = objectNode, fmt.Sprint(n.items[last].text, " "), n.items[:last]
		} else if n.kind == objectNode && n.items[last].key == "" {
			return errorAt(r.line, "an object has a value without a key")
		}
		item, err := r.value(depth)
		if err != nil {
			return err
		}
		item.key, n.items = key, append(n.items, item)
	}
}

// name returns the key of a member. The key itself ends in a space, so that it
// is never empty.
func (n *node) name() string { return strings.TrimSuffix(n.key, " ") }

// tokenLength returns the length of the string, the word or the sign that text
// starts with. A constructor's name goes with its bracket.
func tokenLength(text string) int {
	if text[0] == '"' || text[0] == '\'' {
		for i := 1; i < len(text); i++ {
			if text[i] == '\\' {
				i++
			} else if text[i] == text[0] {
				return i + 1
			}
		}
		return len(text)
	}
	n := strings.IndexAny(text, " \t,:;[]{}()\"'")
	if n < 0 {
		return len(text)
	}
	if n == 0 || strings.IndexByte("[{(", text[n]) >= 0 {
		n++
	}
	return n
}

// unquote returns the text of a string in either kind of quotes.
func unquote(quoted string) string {
	inner := strings.TrimSuffix(quoted[1:], quoted[:1])
	if strings.Contains(inner, `\`) {
		json.Unmarshal([]byte(`"`+inner+`"`), &inner) // if it is not JSON, it stays as it is
	}
	return inner
}
